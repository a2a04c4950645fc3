docs: https://github.com/kubeflow/spark-operator/blob/master/api/v1beta2/sparkapplication_types.go
entries:
  - kinds: SparkApplication
    rules:
      - when: status.applicationState.state is SUBMITTED | SUCCEEDING | INVALIDATING
        then: Progressing
      # The driver runs before any executor does.
      - when: [status.applicationState.state is RUNNING, status.executorState is empty, 0 < spec.executor.instances]
        then: Progressing
        reason: NoExecutors
        message: The driver is waiting for executors
  - kinds: ScheduledSparkApplication
    rules:
      - when: status.scheduleState is Scheduled
        then: Ready
