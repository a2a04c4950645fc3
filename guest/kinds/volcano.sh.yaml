docs:
  - https://github.com/volcano-sh/apis/blob/master/pkg/apis/batch/v1alpha1/job.go
  - https://github.com/volcano-sh/apis/blob/master/pkg/apis/scheduling/v1beta1/types.go
groups: [batch.volcano.sh, scheduling.volcano.sh]
entries:
  - kinds: Job
    rules:
      - when: status.state.phase is Terminated
        then: Failed
  - kinds: PodGroup
    rules:
      # Unknown means that some of the pods run, and the rest find no room.
      - when: status.phase is Inqueue | Unknown
        then: Progressing
  - kinds: Queue
    rules:
      - when: status.state is Open
        then: Ready
      - when: status.state is Closing
        then: Progressing
      - when: status.state is Closed
        then: Suspended
