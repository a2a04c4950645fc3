docs:
  - https://github.com/kubernetes-sigs/kueue/blob/main/apis/kueue/v1beta1/workload_types.go
  - https://github.com/kubernetes-sigs/kueue/blob/main/apis/kueue/v1beta1/resourceflavor_types.go
  - https://github.com/kubernetes-sigs/kueue/blob/main/apis/kueue/v1beta1/workloadpriorityclass_types.go
statusless: [ResourceFlavor, WorkloadPriorityClass]
entries:
  - kinds: [ClusterQueue, LocalQueue]
    rules:
      - when: Active is False because Stopped
        then: Suspended
  # Admitted stays True after the job has ended, and for a while after it is evicted.
  - kinds: Workload
    rules:
      - when: Finished is True because Failed* | AdmissionChecksRejected | OutOfSync | OwnerNotFound
        then: Failed
      - when: Finished is True because Succeeded
        then: Ready
      - when: Finished is True
        then: Unknown
      - when: spec.active is false
        then: Suspended
        reason: Deactivated
        message: spec.active is false
      - when: Evicted is True
        then: Progressing
