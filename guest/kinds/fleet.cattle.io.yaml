docs:
  - https://github.com/rancher/fleet/blob/main/internal/cmd/controller/summary/summary.go
  - https://github.com/rancher/fleet/blob/main/pkg/apis/fleet.cattle.io/v1alpha1/status.go
entries:
  - kinds: BundleDeployment
    rules:
      # Until the two match, Ready is for the deployment before.
      - when: [Deployed is not False, status.appliedDeploymentID != spec.deploymentID]
        then: Progressing
        reason: WaitApplied
        message: The latest deployment is not applied yet
  - kinds: GitRepo
    rules:
      # Ready is True whenever no bundle is unready, and so before there are any.
      - when: [Stalled is not True, Ready is True, status.display.state is GitUpdating]
        then: Progressing
