docs: https://github.com/numaproj/numaplane/blob/main/internal/controller/progressive/progressive.go
entries:
  # Numaplane assesses a new version beside the old one, and leaves one that fails running.
  - kinds: "*"
    rules:
      - when: metadata.labels[numaplane.numaproj.io/progressive-result-state] is failed
        then: Failed
        reason: ProgressiveUpgradeFailed
        message: This version failed the assessment of its upgrade
