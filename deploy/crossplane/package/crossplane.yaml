apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-kverdict
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Says whether each composed resource is ready, and what the composite waits for.
spec:
  capabilities: [composition]
