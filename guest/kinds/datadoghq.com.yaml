docs: https://github.com/DataDog/datadog-operator/blob/main/pkg/condition/condition.go
entries:
  # The conditions say only that the workloads were written. Each part is Running once one of its pods is ready.
  - kinds: DatadogAgent
    rules:
      - when: DatadogAgentReconcileError is True
        then: Failed
      - each: status.conditions.*
        when: [.status is False, .reason is *Failed*]
        then: Failed
      - each: status.*
        when: [.state is not empty, .state is not Running]
        then: Progressing
        reason: NotRunning
        message: "A workload is {.status}"
      - each: status.*
        when: [.state is Running, .ready + .readyReplicas < .desired + .replicas]
        then: Progressing
        reason: LessReady
        message: "Not every pod is ready: {.status}"
      # A new DaemonSet wants no pods until its controller has seen it.
      - when: [status.agent.state is Running, status.agent.desired < 1]
        then: Progressing
        reason: NoPods
        message: The agent has no node to run on
      - each: status.*
        when: .state is Running
        then: Ready
        message: Every workload is running
