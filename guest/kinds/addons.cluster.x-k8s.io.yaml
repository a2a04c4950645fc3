docs: https://github.com/kubernetes-sigs/cluster-api/tree/main/api/addons/v1beta2
statusless: ClusterResourceSetBinding
