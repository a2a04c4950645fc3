# Crossplane's packages.
docs: https://github.com/crossplane/crossplane/blob/main/apis/pkg/v1/conditions.go
statusless: [ControllerConfig, DeploymentRuntimeConfig, ImageConfig, Lock]
entries:
  - kinds: [Configuration, Function, Provider]
    rules:
      - when: Healthy is False
        then: Failed
      - when: Installed is not True
        then: Progressing
      - when: Healthy is not True
        then: Progressing
  - kinds: [ConfigurationRevision, FunctionRevision, ProviderRevision]
    rules:
      - when: spec.desiredState is Inactive
        then: Suspended
