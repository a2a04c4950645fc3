docs: https://github.com/tektoncd/triggers/tree/main/pkg/apis/triggers
statusless: [ClusterTriggerBinding, Trigger, TriggerBinding, TriggerTemplate]
entries:
  # The status is only an address.
  - kinds: [ClusterInterceptor, Interceptor]
    rules:
      - when: [status.conditions is empty, status.address.url is not empty]
        then: Ready
        message: Its address is {status.address.url}
