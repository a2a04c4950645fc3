docs: https://github.com/minio/operator/blob/master/pkg/controller/main-controller.go
entries:
  - kinds: Tenant
    rules:
      - when: [status.currentState is Initialized, status.healthStatus is not red | yellow]
        then: Ready
        message: The tenant is initialized
      - when: >-
          status.currentState is
          Statefulset not controlled*
          | Another MinIO Tenant*
          | Tenant credentials are not*
          | Different versions*
          | Pool Decommissioning Not*
        then: Failed
