apiVersion: queue.example.com/v1
kind: Broker
metadata:
  name: orders
  namespace: shop
status:
  mode: Serving
  partitions: 12
---
apiVersion: queue.example.com/v1
kind: Broker
metadata:
  name: events
  namespace: shop
status:
  mode: ReadOnly
  partitions: 12
---
apiVersion: db.example.com/v1
kind: Replica
metadata:
  name: reports
  namespace: shop
status:
  lagSeconds: 340
  conditions:
  - type: Ready
    status: "True"
    reason: Streaming
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop-tls
  namespace: shop
status:
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    message: Certificate is up to date and has not expired
