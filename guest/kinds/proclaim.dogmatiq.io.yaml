docs: https://github.com/dogmatiq/proclaim/tree/main/crd
entries:
  - kinds: DNSSDServiceInstance
    rules:
      - when: [Advertised is not False, Discoverable is True]
        then: Ready
