# GitOps Promoter. Ready says only that the controller has done its round, not that a change has got through.
docs:
  - https://github.com/argoproj-labs/gitops-promoter/blob/main/api/v1alpha1/promotionstrategy_types.go
  - https://github.com/argoproj-labs/gitops-promoter/blob/main/api/v1alpha1/commitstatus_types.go
entries:
  - kinds: ChangeTransferPolicy
    rules:
      - when: [Ready is True, status.proposed.dry.sha != status.active.dry.sha]
        then: Progressing
        reason: Promoting
        message: Commit {status.proposed.dry.sha} is proposed, and {status.active.dry.sha} is active
      - each: status.active.commitStatuses.*
        when: .phase is failure
        then: Failed
        message: The check {.key} fails on the active commit
      - each: status.active.commitStatuses.*
        when: .phase is pending
        then: Progressing
        message: The check {.key} is pending on the active commit
  - kinds: PromotionStrategy
    rules:
      - each: status.environments.*
        when: .proposed.dry.sha != .active.dry.sha
        then: Progressing
        reason: Promoting
        message: In {.branch}, commit {.proposed.dry.sha} is proposed, and {.active.dry.sha} is active
      - each: status.environments.*.active.commitStatuses.*
        when: .phase is failure
        then: Failed
        message: The check {.key} fails on an active commit
      - each: status.environments.*.active.commitStatuses.*
        when: .phase is pending
        then: Progressing
        message: The check {.key} is pending on an active commit
  # Gates, with a phase for each environment.
  - kinds: [GitCommitStatus, TimedCommitStatus, WebRequestCommitStatus]
    rules:
      - each: status.environments.*
        when: .phase is failure
        then: Failed
        message: The check fails in {.branch}
      - each: status.environments.*
        when: .phase is pending
        then: Progressing
        message: The check is pending in {.branch}
  - kinds: ArgoCDCommitStatus
    rules:
      - when: [Ready is True, status.applicationsSelected is empty]
        then: Progressing
        reason: NoApplications
        message: The selector matches no application
      - each: status.applicationsSelected.*
        when: .phase is failure
        then: Failed
        message: The check fails for {.name}
      - each: status.applicationsSelected.*
        when: .phase is pending
        then: Progressing
        message: The check is pending for {.name}
  # Its phase is the text that its spec asks to have posted on a commit.
  - kinds: CommitStatus
    rules:
      - when: Ready is True
        then: Ready
