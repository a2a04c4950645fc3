docs: https://github.com/keycloak/keycloak/tree/main/operator/src/main/java/org/keycloak/operator/crds/v2alpha1/realmimport
entries:
  - kinds: KeycloakRealmImport
    rules:
      - when: [HasErrors is not True, Done is True]
        then: Ready
