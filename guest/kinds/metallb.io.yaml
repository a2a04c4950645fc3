docs: https://metallb.io/apis/
statusless: [BFDProfile, BGPAdvertisement, BGPPeer, Community, L2Advertisement]
entries:
  # At most, the status counts addresses.
  - kinds: IPAddressPool
    rules:
      - when: status.conditions is empty
        then: Ready
        message: A pool has nothing to wait for
