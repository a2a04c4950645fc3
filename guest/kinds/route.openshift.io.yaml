docs: https://github.com/openshift/api/blob/master/route/v1/types.go
entries:
  - kinds: Route
    rules:
      - each: status.ingress.*
        when: Admitted is False
        then: Failed
