docs: https://github.com/openkruise/rollouts/blob/master/api/v1beta1/rollout_types.go
entries:
  - kinds: Rollout
    rules:
      - when: [status.phase is Progressing, status.canaryStatus.currentStepState is StepPaused]
        then: Suspended
      - when: [status.phase is Progressing, status.blueGreenStatus.currentStepState is StepPaused]
        then: Suspended
      - when: status.phase is Disabled
        then: Suspended
      - when: status.phase is Initial | Disabling
        then: Progressing
