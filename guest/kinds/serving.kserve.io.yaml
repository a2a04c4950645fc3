docs:
  - https://github.com/kserve/kserve/blob/master/pkg/apis/serving/v1beta1/inference_service_status.go
  - https://github.com/kserve/kserve/blob/master/pkg/apis/serving/v1alpha1/servingruntime_types.go
statusless: [ClusterServingRuntime, ServingRuntime]
entries:
  - kinds: InferenceService
    rules:
      # With no pods the model counts as pending, even when that is because nothing is calling it.
      - when:
          - spec.predictor.minReplicas is 0
          - status.modelStatus.copies.totalCopies + status.modelStatus.copies.failedCopies < 1
          - status.modelStatus.states.targetModelState is not FailedToLoad
          - status.modelStatus.transitionStatus is InProgress
          - LatestDeploymentReady is True
          - Ready is True
        then: Ready
