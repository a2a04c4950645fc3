docs: https://github.com/fluxcd/flagger/blob/main/pkg/apis/flagger/v1beta1/status.go
statusless: [AlertProvider, MetricTemplate]
entries:
  - kinds: Canary
    rules:
      # The primary serves, and there has been nothing to analyse yet.
      - when: status.phase is Initialized
        then: Ready
