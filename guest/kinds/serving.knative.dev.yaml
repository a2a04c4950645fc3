# Knative keeps Unknown for work in progress, so False is a failure whatever its reason.
docs: https://github.com/knative/specs/blob/main/specs/common/error-signalling.md
entries:
  - kinds: [Configuration, DomainMapping, Revision, Route, Service]
    rules:
      - when: Ready is False
        then: Failed
