# The Prometheus operator.
docs: https://github.com/prometheus-operator/prometheus-operator/blob/main/Documentation/proposals/202409-status-subresource.md
statusless: [AlertmanagerConfig, PodMonitor, Probe, PrometheusRule, ScrapeConfig, ServiceMonitor]
entries:
  - kinds: [Alertmanager, Prometheus, PrometheusAgent, ThanosRuler]
    rules:
      # The old pods may still be available.
      - when: Reconciled is False
        then: Failed
