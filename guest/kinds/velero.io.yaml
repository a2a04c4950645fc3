docs: https://github.com/vmware-tanzu/velero/tree/main/pkg/apis/velero/v1
statusless: VolumeSnapshotLocation
entries:
  - kinds: [Backup, Restore, Schedule]
    rules:
      # The general rules take `partially` to soften a word.
      - when: status.phase is *PartiallyFailed*
        then: Failed
      - when: status.phase is New | ReadyToStart
        then: Progressing
      - when: status.phase is Enabled
        then: Ready
  - kinds: [DataDownload, DataUpload, PodVolumeBackup, PodVolumeRestore]
    rules:
      # No data has moved yet.
      - when: status.phase is New | Accepted | Prepared
        then: Progressing
