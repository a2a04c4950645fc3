docs:
  - https://github.com/longhorn/longhorn-manager/blob/master/k8s/pkg/apis/longhorn/v1beta2/volume.go
  - https://github.com/longhorn/longhorn-manager/blob/master/k8s/pkg/apis/longhorn/v1beta2/recurringjob.go
entries:
  - kinds: RecurringJob
    rules:
      - when: [status.ownerID is not empty, status.conditions is empty]
        then: Ready
        message: The job is scheduled
  - kinds: Volume
    rules:
      - when: status.robustness is faulted
        then: Failed
      - when: Restore is False because RestoreFailure
        then: Failed
      - when: status.cloneStatus.state is failed
        then: Failed
      # Longhorn rebuilds a lost replica, and places one as soon as a disk has room.
      - when: status.robustness is degraded
        then: Progressing
      - when: Scheduled is False
        then: Progressing
      - when: WaitForBackingImage is True
        then: Progressing
      - when: [status.cloneStatus.state is not empty, status.cloneStatus.state is not completed]
        then: Progressing
      - when: [spec.dataSource is vol://* | snap://*, status.cloneStatus.state is empty]
        then: Progressing
      - when: [spec.nodeID is not empty, status.state is detached]
        then: Progressing
      # A standby volume restores for as long as it stands by.
      - when: [status.isStandby is not true, status.restoreRequired is true]
        then: Progressing
      - when: status.expansionRequired is true
        then: Progressing
      - when: [status.state is attached, status.robustness is healthy]
        then: Ready
      # A volume that nothing uses has no known robustness.
      - when: [Scheduled is True, status.state is detached]
        then: Ready
