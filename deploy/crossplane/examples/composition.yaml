# An App is a Deployment and its Service. It is ready when both are, and when the cluster's IngressClass exists.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: app
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: App}
  mode: Pipeline
  pipeline:
    - step: compose
      functionRef: {name: function-go-templating}
      input:
        apiVersion: gotemplating.fn.crossplane.io/v1beta1
        kind: GoTemplate
        source: Inline
        inline:
          template: |
            {{- $app := .observed.composite.resource }}
            ---
            apiVersion: apps/v1
            kind: Deployment
            metadata:
              annotations: {gotemplating.fn.crossplane.io/composition-resource-name: web}
            spec:
              selector:
                matchLabels: {app: {{ $app.metadata.name | quote }} }
              template:
                metadata:
                  labels: {app: {{ $app.metadata.name | quote }} }
                spec:
                  containers:
                    - {name: web, image: {{ $app.spec.image | quote }} }
            ---
            apiVersion: v1
            kind: Service
            metadata:
              annotations: {gotemplating.fn.crossplane.io/composition-resource-name: service}
            spec:
              selector: {app: {{ $app.metadata.name | quote }} }
              ports: [{port: 80}]
    - step: readiness
      functionRef: {name: function-kverdict}
      input:
        apiVersion: kverdict.dev/v1alpha1
        kind: Readiness
        requires:
          - {name: ingress, apiVersion: networking.k8s.io/v1, kind: IngressClass, matchName: public, gate: Exists}
        copy:
          - {from: /resources/service/observed/spec/clusterIP, to: /status/address, required: true}
        unreadyTtl: 10s
