# Elastic Cloud on Kubernetes.
docs: https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/elasticsearch/v1/status.go
groups: "*.k8s.elastic.co"
entries:
  - kinds: Elasticsearch
    rules:
      - when: [status.phase is Ready, status.health is not red, status.availableNodes < spec.nodeSets.*.count]
        then: Progressing
        reason: LessAvailable
        message: Only {status.availableNodes} of the nodes are available
      - when: [status.phase is Ready, status.health is not green | red]
        then: Progressing
  - kinds: [Agent, ApmServer, Beat, EnterpriseSearch, Kibana, Logstash]
    rules:
      - when: [status.health is not red, status.availableNodes < status.expectedNodes]
        then: Progressing
        reason: LessAvailable
        message: "Available: {status.availableNodes}/{status.expectedNodes}"
