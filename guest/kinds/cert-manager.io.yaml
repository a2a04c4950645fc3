docs: https://cert-manager.io/docs/reference/api-docs/
entries:
  - kinds: Certificate
    rules:
      # Whatever was wrong with the old certificate, a new one is on its way.
      - when: Issuing is True
        then: Progressing
      # Ready still says that the Secret is missing or out of date; only Issuing says why it stays so.
      - when: [Ready is not True, Issuing is False because not Issued]
        then: Failed
