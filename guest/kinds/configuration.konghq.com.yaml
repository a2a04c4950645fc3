docs:
  - https://github.com/Kong/kubernetes-configuration/blob/main/api/configuration/v1/kongplugin_types.go
  - https://github.com/Kong/kong-operator/issues/4367
# Their API has a Programmed condition, but a plugin can be in effect and never get it.
statusless: [KongClusterPlugin, KongPlugin]
