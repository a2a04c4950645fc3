# Crossplane's compositions.
docs: https://docs.crossplane.io/latest/api/
statusless: [Composition, CompositionRevision, EnvironmentConfig]
entries:
  - kinds: CompositeResourceDefinition
    rules:
      - when: Established is not True
        then: Progressing
      - when: [spec.claimNames is not empty, Offered is not True]
        then: Progressing
