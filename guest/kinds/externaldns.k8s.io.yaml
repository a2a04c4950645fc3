docs: https://github.com/kubernetes-sigs/external-dns/blob/master/apis/v1alpha1/dnsendpoint.go
entries:
  - kinds: DNSEndpoint
    rules:
      # With no conditions, this is all that it will ever say.
      - when: [status.conditions is empty, 0 < status.observedGeneration]
        then: Ready
        message: external-dns has read the records. It does not say when they are published
      # Accepted comes before any call to the provider.
      - when: [Accepted is True, Ready is not False, Ready is not True]
        then: Progressing
