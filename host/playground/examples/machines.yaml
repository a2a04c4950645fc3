apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: worker-1
  namespace: prod
status:
  conditions:
  - type: InfrastructureReady
    status: "True"
    reason: Ready
  - type: NodeHealthy
    status: "True"
    reason: Healthy
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: worker-2
  namespace: prod
status:
  conditions:
  - type: InfrastructureReady
    status: "True"
    reason: Ready
  - type: NodeHealthy
    status: "False"
    reason: NotHealthy
    message: Kubelet stopped posting node status
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: worker-3
  namespace: prod
status:
  conditions:
  - type: InfrastructureReady
    status: "True"
    reason: Ready
  - type: NodeHealthy
    status: "Unknown"
    reason: NodeDoesNotExist
    message: Waiting for the Node to join
