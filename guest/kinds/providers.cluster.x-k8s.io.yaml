# Cluster API's providers.
docs:
  - https://cluster-api.sigs.k8s.io/developer/providers/contracts/overview
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/api/controlplane/kubeadm/v1beta1/condition_consts.go
groups: [bootstrap.cluster.x-k8s.io, controlplane.cluster.x-k8s.io, infrastructure.cluster.x-k8s.io]
entries:
  # These are only copied from. At most they report a capacity.
  - kinds: "*Template"
    rules:
      - then: Ready
        message: A template has nothing to wait for
  - kinds: KubeadmControlPlane
    rules:
      # In v1beta1, the components are Unhealthy while the pods of a new machine start.
      - when:
          - Paused is not True
          - status.failureMessage is empty
          - Ready is False because ScalingUp | ScalingDown | RollingUpdateInProgress | WaitingFor*
        then: Progressing
