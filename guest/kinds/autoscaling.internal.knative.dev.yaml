docs: https://github.com/knative/serving/blob/main/pkg/apis/autoscaling/v1alpha1/pa_lifecycle.go
entries:
  # Unlike its Revision, it is not Ready while scaled to zero.
  - kinds: PodAutoscaler
    rules:
      - when: [ScaleTargetInitialized is True, Ready is False because NoTraffic]
        then: Ready
