docs:
  - https://github.com/GoogleCloudPlatform/gke-managed-certs/blob/master/pkg/config/config.go
  - https://github.com/kubernetes/ingress-gce/blob/master/pkg/apis/frontendconfig/v1beta1/types.go
  - https://github.com/kubernetes/ingress-gce/blob/master/pkg/apis/backendconfig/v1/types.go
groups: [cloud.google.com, networking.gke.io]
statusless: [BackendConfig, FrontendConfig]
entries:
  - kinds: ManagedCertificate
    rules:
      # A domain can fail its checks and pass them later. The end is ProvisioningFailedPermanently.
      - when: status.certificateStatus is Provisioning | ProvisioningFailed
        then: Progressing
