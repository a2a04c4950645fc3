# Cluster API, v1beta1 and v1beta2.
docs:
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta1/condition_consts.go
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/cluster_types.go
statusless: MachineDrainRule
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
      # Nor does it follow the node's health.
      - when: [Paused is not True, Ready is True, NodeHealthy is False because NodeNotFound]
        then: Failed
      - when: [Paused is not True, status.phase is Running, Ready is True, NodeHealthy is False]
        then: Progressing
  - kinds: [MachineDeployment, MachinePool, MachineSet]
    rules:
      # This is how new machines wait for a control plane that is being created or upgraded.
      - each: status.conditions.*
        when: [status.phase is not Failed, .status is False, .reason is PreflightCheckFailed]
        then: Progressing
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
