docs: https://github.com/kubevirt/api/blob/main/core/v1/types.go
entries:
  - kinds: VirtualMachine
    rules:
      - when: [status.printableStatus is Stopped, spec.running is false]
        then: Suspended
        reason: Stopped
        message: The machine is stopped, as its spec asks
      - when: [status.printableStatus is Stopped, spec.runStrategy is Halted | Manual]
        then: Suspended
        reason: Stopped
        message: The machine is stopped, as its spec asks
      - when: status.printableStatus is CrashLoopBackOff | ImagePullBackOff | ErrImagePull | DataVolumeError
        then: Failed
      # As for a Pod, a node may be on its way.
      - when: status.printableStatus is ErrorUnschedulable
        then: Progressing
