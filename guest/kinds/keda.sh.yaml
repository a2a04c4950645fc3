# KEDA. Active is False while there is nothing to do, which the general rules already take as Ready.
docs:
  - https://github.com/kedacore/keda/blob/main/apis/keda/v1alpha1/condition_types.go
  - https://keda.sh/docs/latest/concepts/scaling-deployments/
entries:
  - kinds: ScaledObject
    rules:
      - when: metadata.annotations[autoscaling.keda.sh/paused-replicas] is not empty
        then: Suspended
        reason: ScaledObjectPaused
        message: Held at {metadata.annotations[autoscaling.keda.sh/paused-replicas]} replicas
      # A trigger's health says Failing after one missed poll. Fallback says when that has gone on for too long.
      - when: [Paused is not True, Fallback is False, Ready is True]
        then: Ready
  # The status only lists the objects that use it.
  - kinds: [ClusterTriggerAuthentication, TriggerAuthentication]
    rules:
      - then: Ready
        message: Credentials have nothing to wait for
