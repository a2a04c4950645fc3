# Edit this while the controller runs, and it judges every Deployment again.
- apiVersion: apps/v1
  kind: Deployment
  inProgress: "!has(status.observedGeneration)"
  current: status.?updatedReplicas.orValue(0) == spec.replicas && status.?availableReplicas.orValue(0) == spec.replicas
