# CloudNativePG.
docs: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/api/v1/cluster_types.go
statusless: [ClusterImageCatalog, ImageCatalog]
entries:
  - kinds: Cluster
    rules:
      - when: metadata.annotations[cnpg.io/hibernation] is on
        then: Suspended
        reason: Hibernated
        message: The cluster is hibernated
      - when: status.phase is Waiting for user action
        then: Suspended
      # The plugin may not have been loaded yet.
      - when: status.phase is *unknown plugin*
        then: Progressing
      - when: >-
          status.phase is
          Cluster is unrecoverable*
          | Cluster is in an unrecoverable*
          | Cluster cannot*
          | Unable to*
          | Cluster has incomplete*
          | Invalid*
        then: Failed
      # The phases are sentences, and all the others, a failover too, end by themselves.
      - when: [status.phase is not empty, status.phase is not Cluster in healthy state]
        then: Progressing
      # It has no observedGeneration, so the phase may be for an earlier spec.
      - when: [spec.imageName is not empty, status.image is not empty, spec.imageName != status.image]
        then: Progressing
        reason: LatestImageNotObserved
        message: The status is for {status.image}, not {spec.imageName}
      - when: [spec.instances is not empty, spec.instances < status.instances]
        then: Progressing
        reason: ExtraInstances
        message: "Instances: {status.instances}/{spec.instances}"
      - when: status.readyInstances < spec.instances
        then: Progressing
        reason: LessReady
        message: "Ready instances: {status.readyInstances}/{spec.instances}"
      - when: [Ready is not False, status.phase is Cluster in healthy state]
        then: Ready
  - kinds: [Database, Publication, Subscription]
    rules:
      - when: status.applied is true
        then: Ready
      - when: status.applied is false
        then: Failed
  - kinds: Backup
    rules:
      - when: status.phase is started
        then: Progressing
  - kinds: Pooler
    rules:
      - when: spec.pgbouncer.paused is true
        then: Suspended
      - when: status.phase is failed
        then: Failed
      - when: [status.phase is not empty, status.phase is not active]
        then: Progressing
      - when: status.instances < spec.instances
        then: Progressing
        reason: LessReplicas
        message: "Instances: {status.instances}/{spec.instances}"
      - when: status.instances is not empty
        then: Ready
        message: "Instances: {status.instances}"
  - kinds: ScheduledBackup
    rules:
      - when: status.lastCheckTime is not empty
        then: Ready
        message: The backup is scheduled
