docs:
  - https://github.com/kubernetes-sigs/karpenter/blob/main/pkg/apis/v1/nodepool_status.go
  - https://github.com/kubernetes-sigs/karpenter/blob/main/pkg/controllers/nodepool/readiness/controller.go
entries:
  - kinds: NodePool
    rules:
      - when: ValidationSucceeded is False
        then: Failed
      # Ready calls its dependents unhealthy even while a node class, applied with the pool, is only on its way.
      - when: NodeClassReady is False because NodeClassNotFound | NodeClassReadinessUnknown | NodeClassTerminating
        then: Progressing
      # Ready leaves this out. It turns True again when a node joins.
      - when: [Ready is True, NodeRegistrationHealthy is False]
        then: Progressing
