# The Vault Secrets Operator. Where it writes conditions, they decide.
docs:
  - https://github.com/hashicorp/vault-secrets-operator/blob/main/controllers/vaultstaticsecret_controller.go
  - https://github.com/hashicorp/vault-secrets-operator/blob/main/api/v1beta1/vaultconnection_types.go
entries:
  - kinds: [VaultAuth, VaultConnection]
    rules:
      - when: [status.conditions is empty, status.error is empty, status.valid is true]
        then: Ready
  - kinds: [VaultDynamicSecret, VaultPKISecret, VaultStaticSecret]
    rules:
      - when: [status.conditions is empty, status.error is not empty]
        then: Failed
        reason: Error
        message: "{status.error}"
      - when: [Ready is not False, status.lastGeneration < metadata.generation]
        then: Progressing
        reason: LatestGenerationNotObserved
        message: "Generation {metadata.generation} is not synced yet"
      # With no conditions, it is set only once the Secret is written.
      - when: [status.conditions is empty, status.valid is not false, 0 < status.lastGeneration]
        then: Ready
        message: The secret is synced
