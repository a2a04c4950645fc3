docs: https://github.com/external-secrets/external-secrets/blob/main/apis/externalsecrets/v1beta1/clusterexternalsecret_types.go
entries:
  # Older releases add a condition for each outcome and never remove one, so the list of failures is what counts.
  - kinds: [ClusterExternalSecret, ClusterPushSecret]
    rules:
      - each: status.failedNamespaces.*
        then: Failed
        reason: NamespaceFailed
        message: "In {.namespace}: {.reason}"
      - when: Ready is True
        then: Ready
