docs:
  - https://github.com/percona/percona-xtradb-cluster-operator/blob/main/pkg/controller/pxc/status.go
  - https://github.com/percona/percona-server-mongodb-operator/blob/main/pkg/controller/perconaservermongodb/status.go
  - https://github.com/percona/percona-server-mongodb-operator/blob/main/pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
groups: [psmdb.percona.com, pxc.percona.com]
entries:
  # The conditions are a log of past states, and all of them stay True.
  - kinds: [PerconaServerMongoDB, PerconaXtraDBCluster]
    rules:
      - when: status.state is ready
        then: Ready
      - when: status.state is error | Error
        then: Failed
      - when: status.state is paused
        then: Suspended
      - when: status.state is initializing | stopping
        then: Progressing
      - when: [status.state is not empty, status.state is not ready]
        then: Unknown
      - when: status.state is not ready
        then: Progressing
  - kinds: PerconaServerMongoDBBackup
    rules:
      - when: status.state is requested
        then: Progressing
