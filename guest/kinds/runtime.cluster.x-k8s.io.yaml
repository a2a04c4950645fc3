docs: https://github.com/kubernetes-sigs/cluster-api/blob/main/api/runtime/v1beta2/extensionconfig_types.go
entries:
  - kinds: ExtensionConfig
    rules:
      - when: [Paused is not True, Discovered is True]
        then: Ready
