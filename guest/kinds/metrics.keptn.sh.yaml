docs: https://github.com/keptn/lifecycle-toolkit/tree/main/metrics-operator/api/v1
statusless: [AnalysisDefinition, AnalysisValueTemplate, KeptnMetricsProvider]
entries:
  - kinds: Analysis
    rules:
      - when: [status.state is Completed, status.pass is not true, status.warning is not true]
        then: Failed
        reason: ObjectivesMissed
        message: The analysis did not pass
  - kinds: KeptnMetric
    rules:
      - when: [status.errMsg is empty, status.value is not empty]
        then: Ready
        message: The value is {status.value}
      - when: status.errMsg is empty
        then: Progressing
        reason: NoValue
        message: Waiting for the first value
