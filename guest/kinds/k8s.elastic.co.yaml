# Elastic Cloud on Kubernetes.
docs:
  - https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/elasticsearch/v1/status.go
  - https://github.com/elastic/cloud-on-k8s/blob/main/pkg/controller/common/status.go
  - https://github.com/elastic/cloud-on-k8s/blob/main/pkg/controller/agent/health.go
groups: "*.k8s.elastic.co"
entries:
  - kinds: Elasticsearch
    rules:
      # An index with no replica is red while its node restarts.
      - when: status.phase is ApplyingChanges | MigratingData
        then: Progressing
      - when: [status.phase is Ready, status.health is not red, status.availableNodes < spec.nodeSets.*.count]
        then: Progressing
        reason: LessAvailable
        message: Only {status.availableNodes} of the nodes are available
      - when: [status.phase is Ready, status.health is not green | red]
        then: Progressing
  - kinds: [Agent, Beat, Logstash]
    rules:
      - when: status.elasticsearchAssociationStatus is Failed
        then: Failed
      - when: status.kibanaAssociationStatus is Failed
        then: Failed
      # Here red says only that too few pods are available, as at every start.
      - when: status.health is red
        then: Progressing
      - when: status.availableNodes < status.expectedNodes
        then: Progressing
        reason: LessAvailable
        message: "Available: {status.availableNodes}/{status.expectedNodes}"
  # These report on a Deployment, and are green as soon as it is Available.
  - kinds: [ApmServer, ElasticMapsServer, EnterpriseSearch, Kibana]
    rules:
      - when: status.associationStatus is Failed
        then: Failed
      - when: status.elasticsearchAssociationStatus is Failed
        then: Failed
      - when: status.health is red
        then: Progressing
      - when: status.availableNodes < spec.count
        then: Progressing
        reason: LessAvailable
        message: "Available: {status.availableNodes}/{spec.count}"
      # The status has the lowest version that runs.
      - when: [status.version is not empty, spec.version is not empty, status.version != spec.version]
        then: Progressing
        reason: LessUpdated
        message: Some pods run {status.version}, not {spec.version}
