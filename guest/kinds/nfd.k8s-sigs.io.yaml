# Node Feature Discovery.
docs: https://github.com/kubernetes-sigs/node-feature-discovery/blob/master/api/nfd/v1alpha1/types.go
statusless: [NodeFeature, NodeFeatureRule]
