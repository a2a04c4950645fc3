# The NVIDIA GPU Operator.
docs:
  - https://github.com/NVIDIA/gpu-operator/blob/main/internal/conditions/clusterpolicy.go
  - https://github.com/NVIDIA/gpu-operator/blob/main/internal/conditions/consts.go
entries:
  - kinds: [ClusterPolicy, NVIDIADriver]
    rules:
      # Error is True whenever Ready is not, and so for the minutes that a driver takes to install.
      - when: Error is True because not ReconcileFailed | Conflicting*
        then: Progressing
