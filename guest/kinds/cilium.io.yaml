docs: https://docs.cilium.io/en/stable/security/policy/
statusless: [CiliumCIDRGroup, CiliumClusterwideNetworkPolicy, CiliumEgressGatewayPolicy, CiliumNetworkPolicy]
