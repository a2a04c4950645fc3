# Trident Protect, and Astra before it.
docs: https://docs.netapp.com/us-en/trident-2502/trident-protect/trident-protect-use-execution-hooks.html
groups: [astra.netapp.io, protect.trident.netapp.io]
statusless: [ExecHook, Schedule]
entries:
  - kinds: [ExecHook, Schedule]
    rules:
      - when: spec.enabled is false
        then: Suspended
