docs:
  - https://github.com/linkerd/linkerd2/tree/main/charts/linkerd-crds/templates/policy
  - https://github.com/linkerd/linkerd2/blob/main/controller/gen/apis/serviceprofile/v1alpha2/types.go
groups: [linkerd.io, policy.linkerd.io]
statusless:
  - AuthorizationPolicy
  - MeshTLSAuthentication
  - NetworkAuthentication
  - Server
  - ServerAuthorization
  - ServiceProfile
