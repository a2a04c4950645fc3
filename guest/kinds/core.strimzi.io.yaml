docs: https://strimzi.io/docs/operators/latest/configuring
entries:
  - kinds: StrimziPodSet
    rules:
      - when: [status.conditions is empty, status.readyPods < status.pods]
        then: Progressing
        reason: LessReady
        message: "Ready: {status.readyPods}/{status.pods}"
      - when: [status.conditions is empty, status.currentPods < status.pods]
        then: Progressing
        reason: LessUpdated
        message: "Updated: {status.currentPods}/{status.pods}"
      - when: [status.conditions is empty, status.pods is not empty]
        then: Ready
        message: Every pod is updated and ready
