# Koperator.
docs: https://github.com/banzaicloud/koperator/blob/master/api/v1beta1/common_types.go
entries:
  - kinds: KafkaCluster
    rules:
      - each: status.brokersState.*
        when: .configurationState is ConfigOutOfSync
        then: Progressing
      - each: status.brokersState.*
        when: .gracefulActionState.cruiseControlState is GracefulUpscaleR* | GracefulDownscaleR*
        then: Progressing
