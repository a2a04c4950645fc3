docs: https://github.com/kubernetes-sigs/cluster-api/blob/main/api/ipam/v1beta2/ipaddressclaim_types.go
statusless: IPAddress
entries:
  # Not every provider sets Ready.
  - kinds: IPAddressClaim
    rules:
      - when: [status.conditions is empty, status.addressRef.name is not empty]
        then: Ready
        message: Its address is {status.addressRef.name}
