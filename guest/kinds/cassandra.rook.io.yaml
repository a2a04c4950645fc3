docs: https://github.com/rook/cassandra/blob/master/pkg/apis/cassandra.rook.io/v1alpha1/types.go
entries:
  - kinds: Cluster
    rules:
      - when: status.racks.*.readyMembers < spec.datacenter.racks.*.members
        then: Progressing
        reason: LessReady
        message: Not every member is ready
      - when: status.racks is not empty
        then: Ready
        message: Every member is ready
