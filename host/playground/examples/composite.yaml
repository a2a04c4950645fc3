input:
  apiVersion: kverdict.dev/v1alpha1
  kind: Readiness
observed:
  composite:
    resource:
      apiVersion: platform.example.org/v1
      kind: App
      metadata: {name: shop, namespace: shop}
  resources:
    bucket:
      resource:
        apiVersion: storage.example.org/v1
        kind: Bucket
        metadata: {name: shop-assets}
        status:
          conditions:
          - {type: Synced, status: "True", reason: ReconcileSuccess}
          - {type: Ready, status: "True", reason: Available}
    database:
      resource:
        apiVersion: sql.example.org/v1
        kind: Instance
        metadata: {name: shop-db}
        status:
          conditions:
          - type: Synced
            status: "False"
            reason: ReconcileError
            message: "create failed: quota exceeded for db.large"
          - type: Ready
            status: "False"
            reason: Creating
    settings:
      resource:
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: shop-settings, namespace: shop}
desired:
  resources:
    bucket:
      resource: {apiVersion: storage.example.org/v1, kind: Bucket}
    database:
      resource: {apiVersion: sql.example.org/v1, kind: Instance}
    dns:
      resource: {apiVersion: dns.example.org/v1, kind: Record}
    settings:
      resource: {apiVersion: v1, kind: ConfigMap}
