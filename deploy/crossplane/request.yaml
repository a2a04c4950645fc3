# A request to try `kverdict composite` on: the Deployment's new Pod never came up, and its old one still serves.
observed:
  composite:
    resource: {apiVersion: example.org/v1, kind: App, metadata: {name: shop, namespace: shop}}
  resources:
    web:
      resource:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: shop-web, namespace: shop, generation: 2}
        spec: {replicas: 1, progressDeadlineSeconds: 600}
        status:
          observedGeneration: 2
          replicas: 2
          updatedReplicas: 1
          readyReplicas: 1
          availableReplicas: 1
          conditions:
            - {type: Available, status: "True", reason: MinimumReplicasAvailable}
            - type: Progressing
              status: "False"
              reason: ProgressDeadlineExceeded
              message: ReplicaSet "shop-web-7d9c" has timed out progressing.
desired:
  resources:
    web:
      resource: {apiVersion: apps/v1, kind: Deployment}
input: {apiVersion: kverdict.dev/v1alpha1, kind: Readiness}
