docs: https://github.com/k8snetworkplumbingwg/network-attachment-definition-client
statusless: NetworkAttachmentDefinition
