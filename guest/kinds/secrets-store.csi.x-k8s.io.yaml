docs: https://secrets-store-csi-driver.sigs.k8s.io/concepts
statusless: SecretProviderClass
