docs: https://github.com/nginx/kubernetes-ingress/blob/main/pkg/apis/configuration/v1/types.go
statusless: GlobalConfiguration
entries:
  - kinds: [Policy, TransportServer, VirtualServer, VirtualServerRoute]
    rules:
      # It is accepted but does not work in full, as when a Secret or a route that it names is not there yet.
      - when: status.state is Warning
        then: Progressing
