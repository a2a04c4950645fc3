docs: https://github.com/karmada-io/karmada/blob/master/pkg/apis/work/v1alpha2/binding_types.go
entries:
  - kinds: [ClusterResourceBinding, ResourceBinding]
    rules:
      - each: status.aggregatedStatus.*
        when: .health is Unhealthy
        then: Failed
        message: Unhealthy in {.clusterName}
      - each: status.aggregatedStatus.*
        when: .applied is not true
        then: Progressing
        reason: NotApplied
        message: Not applied in {.clusterName}
      # Also False while the works are only being created.
      - when: FullyApplied is not True
        then: Progressing
