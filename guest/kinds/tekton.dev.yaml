docs:
  - https://github.com/tektoncd/pipeline/blob/main/pkg/apis/pipeline/v1/task_types.go
  - https://github.com/knative/specs/blob/main/specs/common/error-signalling.md
statusless: [ClusterTask, Pipeline, StepAction, Task, VerificationPolicy]
entries:
  # Succeeded is Unknown until the run ends, whatever the state of its steps.
  - kinds: [CustomRun, PipelineRun, TaskRun]
    rules:
      - when: Succeeded is False
        then: Failed
      - when: Succeeded is True
        then: Ready
