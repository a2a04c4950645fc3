docs: https://github.com/kyverno/kyverno/tree/main/api/kyverno/v2
statusless: PolicyException
