docs: https://docs.tigera.io/calico/latest/reference/resources/overview
groups: [crd.projectcalico.org, projectcalico.org]
statusless:
  - BGPConfiguration
  - BGPPeer
  - FelixConfiguration
  - GlobalNetworkPolicy
  - GlobalNetworkSet
  - HostEndpoint
  - IPPool
  - NetworkPolicy
  - NetworkSet
