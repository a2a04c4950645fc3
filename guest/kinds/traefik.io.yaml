docs: https://github.com/traefik/traefik/tree/master/pkg/provider/kubernetes/crd/traefikio/v1alpha1
groups: [traefik.containo.us, traefik.io]
statusless: "*"
