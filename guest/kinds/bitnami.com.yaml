# Sealed Secrets.
docs: https://github.com/bitnami-labs/sealed-secrets/blob/main/pkg/controller/controller.go
entries:
  - kinds: SealedSecret
    rules:
      # Only an error makes it False, and the controller gives up after a few quick tries.
      - when: Synced is False
        then: Failed
