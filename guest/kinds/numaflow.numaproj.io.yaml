docs:
  - https://github.com/numaproj/numaplane/blob/main/internal/common/common.go
  - https://github.com/numaproj/numaflow/blob/main/pkg/apis/numaflow/v1alpha1/pipeline_types.go
entries:
  # Numaplane assesses a new version beside the old one, and leaves one that fails running.
  - kinds: "*"
    rules:
      - when: metadata.labels[numaplane.numaproj.io/progressive-result-state] is failed
        then: Failed
        reason: ProgressiveUpgradeFailed
        message: This version failed the assessment of its upgrade
