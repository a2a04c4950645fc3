docs: https://github.com/tigera/operator/blob/master/api/v1/tigerastatus_types.go
entries:
  - kinds: "*"
    rules:
      # This is how one component waits for another.
      - when: Degraded is True because ResourceNotReady
        then: Progressing
