docs: https://github.com/carvel-dev/kapp-controller/blob/develop/pkg/apiserver/apis/datapackaging/v1alpha1/types.go
statusless: "*"
