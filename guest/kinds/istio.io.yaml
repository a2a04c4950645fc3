# Istio's configuration takes effect with no status. It gets one only from optional features, such as analysis.
docs: https://github.com/istio/api/blob/master/meta/v1alpha1/status.proto
groups: [extensions.istio.io, networking.istio.io, security.istio.io, telemetry.istio.io]
entries:
  - kinds: "*"
    rules:
      - each: status.validationMessages.*
        when: .level is ERROR | Error
        then: Failed
        reason: AnalysisError
        message: Istio's analysis reports {.type.code}
      - when: status.conditions is empty
        then: Ready
        message: Istio's configuration has nothing to wait for
