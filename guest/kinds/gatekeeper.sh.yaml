docs:
  - https://github.com/open-policy-agent/frameworks/blob/master/constraint/pkg/apis/templates/v1/constrainttemplate_types.go
  - https://github.com/open-policy-agent/gatekeeper/blob/master/apis/status/v1beta1/constraintpodstatus_types.go
  - https://github.com/open-policy-agent/gatekeeper/blob/master/apis/status/v1beta1/mutatorpodstatus_types.go
groups: [constraints.gatekeeper.sh, mutations.gatekeeper.sh, templates.gatekeeper.sh]
entries:
  # Each of Gatekeeper's pods reports for itself, under byPod.
  - kinds: ConstraintTemplate
    rules:
      - each: status.byPod.*
        when: .observedGeneration < metadata.generation
        then: Progressing
        reason: LatestGenerationNotObserved
        message: "{.id} has not read the latest spec"
      - each: status.byPod.*.errors.*
        then: Failed
        reason: Error
        message: "{.message}"
      - when: [status.byPod is not empty, status.created is true]
        then: Ready
        message: The kind of constraint is created
  # A template names the kind of its constraints.
  - kinds: "*"
    rules:
      - each: status.byPod.*
        when: .observedGeneration < metadata.generation
        then: Progressing
        reason: LatestGenerationNotObserved
        message: "{.id} has not read the latest spec"
      - each: status.byPod.*.errors.*
        then: Failed
        reason: Error
        message: "{.message}"
      - each: status.byPod.*
        when: .enforced is not true
        then: Progressing
        reason: NotEnforced
        message: "{.id} does not enforce it yet"
      - when: status.byPod is not empty
        then: Ready
        message: Every pod that has reported enforces it
