# Cluster API, v1beta1 and v1beta2.
docs: https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/condition_consts.go
statusless: ClusterClass
entries:
  - kinds: Cluster
    rules:
      - when: TopologyReconciled is False because TopologyReconcileFailed | ReconcileFailed
        then: Failed
      # Available stays True all through an upgrade.
      - when: [Paused is not True, TopologyReconciled is False because not Paused | ReconcilePaused]
        then: Progressing
      # The phase turns Provisioned with the infrastructure, long before the control plane answers.
      - when: [status.phase is Provisioned, status.conditions is empty, Available is not True]
        then: Progressing
  - kinds: Machine
    rules:
      # In v1beta1, Ready is True once the server is there, before it has joined as a node.
      - when: [Paused is not True, Ready is True, status.phase is Provisioned]
        then: Progressing
  - kinds: [MachineDeployment, MachinePool, MachineSet]
    rules:
      - when: [Paused is not True, status.phase is not Failed, MachinesUpToDate is False]
        then: Progressing
  - kinds: MachineHealthCheck
    rules:
      # Too many machines are unhealthy for it to dare to replace any.
      - when: RemediationAllowed is False
        then: Failed
      - when: status.currentHealthy < status.expectedMachines
        then: Progressing
        reason: UnhealthyMachines
        message: "Healthy machines: {status.currentHealthy}/{status.expectedMachines}"
      - when: [Paused is not True, RemediationAllowed is True]
        then: Ready
