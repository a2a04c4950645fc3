# The Operator Lifecycle Manager.
docs: https://github.com/operator-framework/api/blob/master/pkg/operators/v1alpha1/subscription_types.go
entries:
  - kinds: Subscription
    rules:
      - when: ResolutionFailed is True
        then: Failed
      - when: InstallPlanFailed is True
        then: Failed
      - when: [CatalogSourcesUnhealthy is not True, status.installedCSV is not empty, status.state is AtLatestKnown]
        then: Ready
      # Manual approval is how a version is pinned: the operator runs, and the upgrade is only on offer.
      - when: [status.installedCSV is not empty, InstallPlanPending is True because RequiresApproval]
        then: Ready
        message: "{status.installedCSV} is installed; an upgrade to {status.currentCSV} awaits approval"
      - when: status.state is UpgradeAvailable
        then: Progressing
