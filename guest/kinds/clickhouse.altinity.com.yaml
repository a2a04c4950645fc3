docs: https://github.com/Altinity/clickhouse-operator/blob/master/pkg/apis/clickhouse.altinity.com/v1/type_status.go
entries:
  # Nothing clears status.error, so it may be from any earlier attempt.
  - kinds: ClickHouseInstallation
    rules:
      - when: status.status is InProgress
        then: Progressing
      # The operator can be told to carry on past a host that fails, so Completed does not rule the error out.
      - when: [status.status is Completed, status.error is not empty]
        then: Unknown
        reason: CompletedAfterError
        message: "Completed, with an error that may be old: {status.error}"
