docs: https://github.com/open-cluster-management-io/governance-policy-propagator/blob/main/api/v1/policy_types.go
statusless: PlacementBinding
entries:
  - kinds: [CertificatePolicy, ConfigurationPolicy, Policy]
    rules:
      - when: spec.disabled is true
        then: Suspended
      - when: [status.lastEvaluatedGeneration is not empty, status.lastEvaluatedGeneration < metadata.generation]
        then: Progressing
        reason: LatestGenerationNotObserved
        message: Generation {metadata.generation} has yet to be evaluated
      - when: status.compliant is NonCompliant
        then: Failed
      - when: status.compliant is Compliant
        then: Ready
      # A root policy lists every cluster that it is placed on, whether or not that has answered.
      - when: [status.placement is not empty, status.status is empty, status.compliant is empty]
        then: Ready
        message: The policy is placed on no cluster
  - kinds: OperatorPolicy
    rules:
      # Compliant sums up the other conditions, and carries the generation.
      - when: Compliant is False
        then: Failed
      - when: Compliant is not True
        then: Progressing
