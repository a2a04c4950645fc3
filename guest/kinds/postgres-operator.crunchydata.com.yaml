docs: https://access.crunchydata.com/documentation/postgres-operator/latest/references/crd
entries:
  # The conditions speak of backups and of the proxy, and none of PostgreSQL itself.
  - kinds: PostgresCluster
    rules:
      - when: spec.shutdown is true
        then: Suspended
      - when: status.instances.*.readyReplicas < spec.instances.*.replicas
        then: Progressing
        reason: LessReady
        message: Not every instance is ready
      - when: status.instances.*.updatedReplicas < spec.instances.*.replicas
        then: Progressing
        reason: LessUpdated
        message: Not every instance is updated
