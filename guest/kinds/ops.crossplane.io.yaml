# Crossplane's operations.
docs: https://github.com/crossplane/crossplane/blob/main/apis/ops/v1alpha1/conditions.go
entries:
  # Synced is False after an attempt that will be repeated. Succeeded has the outcome.
  - kinds: Operation
    rules:
      - when: Succeeded is False
        then: Failed
      - when: Succeeded is not True
        then: Progressing
  - kinds: CronOperation
    rules:
      - when: [Synced is not False, Scheduling is True]
        then: Ready
  - kinds: WatchOperation
    rules:
      - when: [Synced is not False, Watching is True]
        then: Ready
