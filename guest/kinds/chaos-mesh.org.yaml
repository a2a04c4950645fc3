docs:
  - https://github.com/chaos-mesh/chaos-mesh/blob/master/api/v1alpha1/common_types.go
  - https://github.com/chaos-mesh/chaos-mesh/blob/master/controllers/common/condition/controller.go
entries:
  - kinds: "*Chaos"
    rules:
      - when: Paused is True
        then: Suspended
      # With nothing selected, all of it counts as both injected and recovered.
      - when: [Selected is True, status.experiment.desiredPhase is Run, AllInjected is True]
        then: Ready
      - when: [Selected is True, status.experiment.desiredPhase is Stop, AllRecovered is True]
        then: Ready
