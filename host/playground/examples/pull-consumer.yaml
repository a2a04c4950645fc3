apiVersion: core.kbind.io/v1alpha1
kind: Connection
metadata:
  name: acme
spec:
  kubeconfigSecretRef: {namespace: kbind, name: acme}
---
apiVersion: core.kbind.io/v1alpha1
kind: ClusterBinding
metadata:
  name: storage
spec:
  connectionRef: {name: acme}
  apis:
  - name: databases.db.example.com
  - name: backups.db.example.com
---
apiVersion: core.kbind.io/v1alpha1
kind: ClusterBinding
metadata:
  name: messaging
spec:
  connectionRef: {name: acme}
  apis:
  - name: queues.mq.example.com
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: databases.db.example.com
  labels:
    core.kbind.io/managed: "true"
  annotations:
    core.kbind.io/connection: acme
    core.kbind.io/schema-hash: sha256:5be1c0de4a7f9d23
spec:
  group: db.example.com
  scope: Namespaced
  names: {plural: databases, kind: Database}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: queues.mq.example.com
  labels:
    core.kbind.io/managed: "true"
  annotations:
    core.kbind.io/connection: globex
    core.kbind.io/schema-hash: sha256:91d04b7e2c6a58f3
spec:
  group: mq.example.com
  scope: Namespaced
  names: {plural: queues, kind: Queue}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
