docs: https://github.com/mongodb/mongodb-kubernetes-operator/blob/master/controllers/mongodb_status_options.go
entries:
  # There is no observedGeneration, so only these show that Running is for an older spec.
  - kinds: MongoDBCommunity
    rules:
      - when: [status.phase is Running, status.version is not empty, status.version != spec.version]
        then: Progressing
        reason: OtherVersion
        message: "Version {status.version} is running, not {spec.version}"
      - when: [status.phase is Running, spec.members is not empty, status.currentMongoDBMembers != spec.members]
        then: Progressing
        reason: Scaling
        message: "Members: {status.currentMongoDBMembers}/{spec.members}"
