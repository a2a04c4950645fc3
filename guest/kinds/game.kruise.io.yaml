docs: https://github.com/openkruise/kruise-game/blob/master/apis/v1alpha1/gameserver_types.go
entries:
  - kinds: GameServer
    rules:
      - when: status.currentState is Crash
        then: Failed
      - each: status.podStatus.conditions.*
        when: .status is False
        then: Progressing
        reason: PodNotReady
        message: The pod's {.type} is False
      - when:
          - PodNormal is not False
          - NodeNormal is not False
          - PersistentVolumeNormal is not False
          - status.currentState is Ready
        then: Ready
  - kinds: GameServerSet
    rules:
      - when: spec.updateStrategy.rollingUpdate.paused is true
        then: Suspended
      - when:
          - 0 < spec.updateStrategy.rollingUpdate.partition
          - status.updatedReplicas < spec.replicas
          - spec.replicas < status.updatedReplicas + spec.updateStrategy.rollingUpdate.partition + 1
        then: Suspended
        reason: Partitioned
        message: "Updated up to the partition: {status.updatedReplicas}/{spec.replicas}"
