docs: https://github.com/open-policy-agent/gatekeeper/blob/master/apis/config/v1alpha1/config_types.go
statusless: Config
