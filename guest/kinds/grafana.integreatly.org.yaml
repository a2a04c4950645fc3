docs: https://github.com/grafana/grafana-operator/tree/master/api/v1beta1
entries:
  - kinds: Grafana
    rules:
      # `stageStatus` speaks of one stage only.
      - when: [status.stageStatus is success, status.stage is not complete]
        then: Progressing
  # Before they had conditions.
  - kinds: [GrafanaDashboard, GrafanaDatasource, GrafanaFolder]
    rules:
      - when: status.NoMatchingInstances is true
        then: Failed
        reason: NoMatchingInstances
        message: The instance selector matches no Grafana
      - when: [status.conditions is empty, status.lastMessage is not empty]
        then: Failed
        reason: ApplyFailed
        message: "{status.lastMessage}"
      - when: [status.conditions is empty, status.hash is not empty]
        then: Ready
        message: Applied to Grafana
