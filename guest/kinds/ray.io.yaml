# KubeRay.
docs:
  - https://github.com/ray-project/kuberay/blob/master/ray-operator/apis/ray/v1/raycluster_types.go
  - https://github.com/ray-project/kuberay/blob/master/ray-operator/apis/ray/v1/rayjob_types.go
  - https://github.com/ray-project/kuberay/blob/master/ray-operator/apis/ray/v1/rayservice_types.go
entries:
  - kinds: RayCluster
    rules:
      # The state and RayClusterProvisioned say only that every pod was ready once.
      - when:
          - ReplicaFailure is not True
          - status.state is not failed | suspended
          - status.readyWorkerReplicas < status.desiredWorkerReplicas
          # Old operators count only the workers that run.
          - status.conditions is not empty
        then: Progressing
        reason: LessReady
        message: "Ready workers: {status.readyWorkerReplicas}/{status.desiredWorkerReplicas}"
  # The status holds a copy of the cluster's, which says nothing of the job.
  - kinds: RayJob
    rules:
      - when: status.jobDeploymentStatus is Failed | ValidationFailed
        then: Failed
      - when: status.jobDeploymentStatus is Suspended
        then: Suspended
      - when: [status.jobDeploymentStatus is Complete, status.jobStatus is SUCCEEDED]
        then: Ready
      - when: [status.jobDeploymentStatus is Complete, status.jobStatus is FAILED | STOPPED]
        then: Failed
      # A job that has failed may be tried again.
      - when: status.jobDeploymentStatus is not Complete
        then: Progressing
  - kinds: RayService
    rules:
      - each: status.pendingServiceStatus.applicationStatuses.*
        when: .status is DEPLOY_FAILED
        then: Failed
      # The old cluster serves, and keeps the service Ready, until the new one takes over.
      - when: status.pendingServiceStatus.rayClusterName is not empty
        then: Progressing
        reason: PendingCluster
        message: "Waiting for the cluster {status.pendingServiceStatus.rayClusterName}"
      - each: status.activeServiceStatus.applicationStatuses.*
        when: .status is DEPLOY_FAILED
        then: Failed
      - each: status.activeServiceStatus.applicationStatuses.*
        when: .status is not RUNNING
        then: Progressing
