docs: https://github.com/openshift/api/blob/master/image/v1/types.go
entries:
  - kinds: ImageStream
    rules:
      # The condition has a `generation` of its own, and stays until the tag's next import.
      - each: status.tags.*.conditions.*
        when: [.type is ImportSuccess, .status is False, metadata.generation < .generation + 1]
        then: Failed
      - each: status.tags.*
        when: ImportSuccess is False
        then: Progressing
      - when: [spec.tags is empty, spec.dockerImageRepository is empty]
        then: Ready
        message: There are no tags to import
      # An import marks its images with the generation of the stream.
      - each: status.tags.*.items.*
        when: metadata.generation < .generation + 1
        then: Ready
        message: The tags are imported
