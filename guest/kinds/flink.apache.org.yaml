docs: https://github.com/apache/flink-kubernetes-operator/blob/main/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/lifecycle/ResourceLifecycleState.java
entries:
  - kinds: [FlinkDeployment, FlinkSessionJob]
    rules:
      - when: [spec.job.state is suspended, status.jobStatus.state is not RUNNING | FAILED]
        then: Suspended
        reason: Suspended
        message: The job is suspended
      # It runs, but not the spec that was asked for.
      - when: status.lifecycleState is ROLLED_BACK
        then: Failed
      - when: [status.error is empty, status.lifecycleState is CREATED | DEPLOYED]
        then: Progressing
      # A streaming job is meant to run for ever.
      - when: [status.error is empty, status.lifecycleState is STABLE, status.jobStatus.state is RUNNING | FINISHED]
        then: Ready
