docs: https://github.com/kyverno/kyverno/tree/main/api/kyverno/v2
statusless: PolicyException
entries:
  # At most, the status has the time of the last run.
  - kinds: [CleanupPolicy, ClusterCleanupPolicy]
    rules:
      - when: status.conditions is empty
        then: Ready
        message: The cleanup is scheduled
