# Gloo Edge. A state is a name or a number, for the whole object or for each installation that reports on it.
docs: https://github.com/solo-io/solo-kit/blob/main/api/v1/status.proto
groups: [enterprise.gloo.solo.io, gateway.solo.io, gloo.solo.io]
entries:
  - kinds: "*"
    rules:
      # A warning means that part of the configuration is invalid.
      - each: status.statuses.*
        when: .state is Rejected | 2 | Warning | 3
        then: Failed
        reason: Invalid
        message: "{.reason}"
      - when: status.state is Rejected | 2 | Warning | 3
        then: Failed
        reason: Invalid
        message: "{status.reason}"
      - each: status.statuses.*
        when: .state is not Accepted | 1
        then: Progressing
        reason: Pending
        message: Waiting to be validated
      - when: status.state is Pending | 0
        then: Progressing
        reason: Pending
        message: Waiting to be validated
      - each: status.statuses.*
        then: Ready
        message: Accepted
      - when: status.state is Accepted | 1
        then: Ready
        message: Accepted
