docs: https://github.com/kubernetes/autoscaler/blob/master/vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io/v1/types.go
entries:
  - kinds: VerticalPodAutoscaler
    rules:
      - when: ConfigUnsupported is True
        then: Failed
      - when: NoPodsMatched is True
        then: Progressing
      - when: RecommendationProvided is True
        then: Ready
  # The status is the recommender's saved data.
  - kinds: VerticalPodAutoscalerCheckpoint
    rules:
      - then: Ready
        message: A checkpoint has nothing to wait for
