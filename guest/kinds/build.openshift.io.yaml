docs: https://github.com/openshift/api/blob/master/build/v1/types.go
entries:
  - kinds: Build
    rules:
      - when: status.phase is New
        then: Progressing
  - kinds: BuildConfig
    rules:
      - then: Ready
        message: Each Build has its own status
