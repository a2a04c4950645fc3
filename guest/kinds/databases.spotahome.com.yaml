docs: https://github.com/spotahome/redis-operator/blob/master/api/redisfailover/v1/types.go
entries:
  - kinds: RedisFailover
    rules:
      # It runs pods, so having no status does not make it Ready.
      - when: status is empty
        then: Unknown
        reason: NoSignal
        message: This kind gets no status. Judge its StatefulSet and its Deployment instead
