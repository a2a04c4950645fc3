docs: https://github.com/open-policy-agent/gatekeeper/blob/master/apis/config/v1alpha1/config_types.go
statusless: Config
entries:
  # In newer releases each of Gatekeeper's pods reports for itself.
  - kinds: Config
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
      - when: status.byPod is not empty
        then: Ready
        message: Every pod that has reported has read it
