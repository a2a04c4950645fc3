docs: https://github.com/rook/rook/blob/master/pkg/apis/ceph.rook.io/v1/types.go
entries:
  # The phase says that the operator has done its work, not that Ceph can serve.
  - kinds: CephCluster
    rules:
      - when: status.ceph.health is HEALTH_ERR
        then: Failed
