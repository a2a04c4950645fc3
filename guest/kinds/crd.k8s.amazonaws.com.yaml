# The Amazon VPC CNI.
docs: https://github.com/aws/amazon-vpc-cni-k8s/blob/master/pkg/apis/crd/v1alpha1/eniconfig_types.go
statusless: ENIConfig
