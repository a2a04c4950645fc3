docs: https://github.com/cert-manager/cert-manager/blob/master/pkg/apis/acme/v1/types_order.go
entries:
  - kinds: [Order, Challenge]
    rules:
      # ACME's `ready` means ready to be finalized.
      - when: status.state is ready
        then: Progressing
      - when: status.state is expired
        then: Failed
