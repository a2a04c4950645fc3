docs: https://github.com/kubernetes-sigs/jobset/blob/main/pkg/controllers/startup_policy.go
entries:
  - kinds: JobSet
    rules:
      - when: Failed is True
        then: Failed
      - when: Completed is True
        then: Ready
      # StartupPolicyCompleted means that the jobs have started.
      - when: Completed is not True
        then: Progressing
