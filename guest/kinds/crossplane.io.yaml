# Crossplane's providers. The general rules know Ready and Synced.
docs:
  - https://docs.crossplane.io/latest/packages/providers/
  - https://github.com/crossplane/upjet/blob/main/pkg/resource/conditions.go
groups: ["*.crossplane.io", "*.upbound.io"]
statusless: [ClusterProviderConfigUsage, ProviderConfigUsage]
entries:
  # The status only counts the resources that use it.
  - kinds: [ClusterProviderConfig, ProviderConfig]
    rules:
      - when: status.conditions is empty
        then: Ready
        message: A provider's configuration has nothing to wait for
  # Providers built with Upjet work in the background, so Ready and Synced can both be True while an update fails.
  - kinds: "*"
    rules:
      - when: LastAsyncOperation is False
        then: Failed
      - when: AsyncOperation is False because Ongoing
        then: Progressing
