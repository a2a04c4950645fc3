docs: https://gateway.envoyproxy.io/docs/api/extension_types/
statusless: [EnvoyProxy, HTTPRouteFilter]
