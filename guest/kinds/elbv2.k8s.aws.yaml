# The AWS Load Balancer Controller.
docs:
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/controllers/elbv2/targetgroupbinding_controller.go
  - https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/apis/elbv2/v1beta1/ingressclassparams_types.go
statusless: IngressClassParams
entries:
  - kinds: TargetGroupBinding
    rules:
      # The controller sets it only after it has succeeded.
      - when: [status.conditions is empty, 0 < status.observedGeneration]
        then: Ready
        message: The target group is bound
