docs: https://tekton.dev/docs/triggers/
statusless: [ClusterTriggerBinding, Trigger, TriggerBinding, TriggerTemplate]
