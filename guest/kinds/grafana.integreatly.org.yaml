docs: https://github.com/grafana/grafana-operator/tree/master/api/v1beta1
entries:
  - kinds: Grafana
    rules:
      # `stageStatus` speaks of one stage only.
      - when: [status.stageStatus is success, status.stage is not complete]
        then: Progressing
  - kinds: [GrafanaDashboard, GrafanaDatasource, GrafanaFolder]
    rules:
      # The operator keeps looking, and the Grafana is often applied at the same time.
      - when: status.NoMatchingInstances is true
        then: Progressing
        reason: NoMatchingInstances
        message: The instance selector matches no Grafana
      # Before they had conditions.
      - when: [status.conditions is empty, status.lastMessage is not empty]
        then: Failed
        reason: ApplyFailed
        message: "{status.lastMessage}"
      - when: [status.conditions is empty, status.hash is not empty]
        then: Ready
        message: Applied to Grafana
