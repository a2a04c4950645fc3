# The Helm controller of k3s and RKE2.
docs: https://github.com/k3s-io/helm-controller/blob/master/pkg/apis/helm.cattle.io/v1/types.go
statusless: HelmChartConfig
entries:
  - kinds: HelmChart
    rules:
      - when: [Failed is not True, status.jobName is not empty]
        then: Unknown
        reason: NoSignal
        message: "Only the Job {status.jobName} shows whether the chart is installed"
