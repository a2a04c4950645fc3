# The templates of Cluster API's providers, which are only copied from. At most they report a capacity.
docs: https://cluster-api.sigs.k8s.io/developer/providers/contracts/overview
groups: [bootstrap.cluster.x-k8s.io, controlplane.cluster.x-k8s.io, infrastructure.cluster.x-k8s.io]
entries:
  - kinds: "*Template"
    rules:
      - then: Ready
        message: A template has nothing to wait for
