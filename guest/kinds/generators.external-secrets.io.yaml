docs: https://external-secrets.io/latest/guides/generator/
statusless: "*"
