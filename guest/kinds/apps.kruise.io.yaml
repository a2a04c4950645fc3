# OpenKruise's workloads. A partition holds a rollout on purpose.
docs:
  - https://github.com/openkruise/kruise/tree/master/apis/apps
  - https://github.com/openkruise/kruise/blob/master/pkg/controller/cloneset/cloneset_status.go
entries:
  - kinds: CloneSet
    rules:
      - when: spec.updateStrategy.paused is true
        then: Suspended
      - when: spec.updateStrategy.rollingUpdate.paused is true
        then: Suspended
      - when: Progressing is False
        then: Failed
      # The counts include old pods that a surge or a scale-down has yet to remove.
      - when: [spec.replicas is not empty, spec.replicas < status.replicas]
        then: Progressing
        reason: ExtraPods
        message: "Pods: {status.replicas}/{spec.replicas}"
      - when: [0 < spec.replicas, spec.replicas < status.updatedAvailableReplicas + 1]
        then: Ready
        message: Every pod is updated and available
      - when:
          - status.expectedUpdatedReplicas is not empty
          - status.updatedReplicas < spec.replicas
          - status.expectedUpdatedReplicas < status.updatedReplicas + 1
        then: Suspended
        reason: Partitioned
        message: "Updated up to the partition: {status.updatedReplicas}/{spec.replicas}"
  - kinds: StatefulSet
    rules:
      - when: spec.updateStrategy.rollingUpdate.paused is true
        then: Suspended
      # The counts include old pods that a surge or a scale-down has yet to remove.
      - when: [spec.replicas is not empty, spec.replicas < status.replicas]
        then: Progressing
        reason: ExtraPods
        message: "Pods: {status.replicas}/{spec.replicas}"
      - when: [0 < spec.replicas, spec.replicas < status.updatedAvailableReplicas + 1]
        then: Ready
        message: Every pod is updated and available
      - when: [spec.updateStrategy.type is OnDelete, 0 < spec.replicas, spec.replicas < status.availableReplicas + 1]
        then: Ready
        message: Every pod is available
      - when:
          - 0 < spec.updateStrategy.rollingUpdate.partition
          - status.updatedReplicas < spec.replicas
          - spec.replicas < status.updatedReplicas + spec.updateStrategy.rollingUpdate.partition + 1
        then: Suspended
        reason: Partitioned
        message: "Updated up to the partition: {status.updatedReplicas}/{spec.replicas}"
  - kinds: DaemonSet
    rules:
      - when: spec.updateStrategy.rollingUpdate.paused is true
        then: Suspended
      - when: status.updatedNumberScheduled + spec.updateStrategy.rollingUpdate.partition < status.desiredNumberScheduled
        then: Progressing
        reason: LessUpdated
        message: "Updated: {status.updatedNumberScheduled}/{status.desiredNumberScheduled}"
      - when: status.numberAvailable < status.desiredNumberScheduled
        then: Progressing
        reason: LessAvailable
        message: "Available: {status.numberAvailable}/{status.desiredNumberScheduled}"
      - when: status.updatedNumberScheduled < status.desiredNumberScheduled
        then: Suspended
        reason: Partitioned
        message: "Updated up to the partition: {status.updatedNumberScheduled}/{status.desiredNumberScheduled}"
      - when: status.observedGeneration is not empty
        then: Ready
        message: Every pod is updated and available
  - kinds: SidecarSet
    rules:
      - when: spec.updateStrategy.paused is true
        then: Suspended
      - when: [spec.updateStrategy.type is not NotUpdate, status.updatedPods < status.matchedPods]
        then: Progressing
        reason: LessUpdated
        message: "Updated: {status.updatedPods}/{status.matchedPods}"
      - when: status.readyPods < status.matchedPods
        then: Progressing
        reason: LessReady
        message: "Ready: {status.readyPods}/{status.matchedPods}"
      - when: status.matchedPods is not empty
        then: Ready
        message: "Pods with these sidecars: {status.matchedPods}"
  - kinds: AdvancedCronJob
    rules:
      - when: status.active is not empty
        then: Progressing
        reason: JobRunning
        message: A job is running
      - when: status.lastScheduleTime is not empty
        then: Ready
        message: Last scheduled at {status.lastScheduleTime}
