docs: https://github.com/karmada-io/karmada/blob/master/pkg/apis/work/v1alpha2/binding_types.go
entries:
  - kinds: [ClusterResourceBinding, ResourceBinding]
    rules:
      # Karmada has no word for a rollout: a workload is Unhealthy until its pods are updated and available.
      - each: status.aggregatedStatus.*
        when: .health is Unhealthy
        then: Progressing
        message: Unhealthy in {.clusterName}
      - each: status.aggregatedStatus.*
        when: .applied is not true
        then: Progressing
        reason: NotApplied
        message: Not applied in {.clusterName}
      # Also False while the works are only being created.
      - when: FullyApplied is not True
        then: Progressing
