apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"search","namespace":"shop"},"spec":{"progressDeadlineSeconds":15,"replicas":1,"selector":{"matchLabels":{"app":"search"}},"template":{"metadata":{"labels":{"app":"search"}},"spec":{"containers":[{"image":"shop/search:1.0","name":"main"}]}}}}
    creationTimestamp: "2026-12-25T03:53:11Z"
    generation: 2
    name: search
    namespace: shop
    resourceVersion: "517"
    uid: 4800fb7c-933f-47a2-93ec-208f36a80abb
  spec:
    progressDeadlineSeconds: 15
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: search
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: search
      spec:
        containers:
        - image: shop/search:9.9
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T03:53:13Z"
      lastUpdateTime: "2026-12-25T03:53:13Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T03:53:33Z"
      lastUpdateTime: "2026-12-25T03:53:33Z"
      message: ReplicaSet "search-8477898d4b" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"shop/web:1.0","name":"main"}]}}}}
    creationTimestamp: "2026-12-25T03:53:11Z"
    generation: 1
    name: web
    namespace: shop
    resourceVersion: "419"
    uid: 09a34ebd-0086-43f9-9268-b56c865be672
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: shop/web:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-25T03:53:13Z"
      lastUpdateTime: "2026-12-25T03:53:13Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T03:53:11Z"
      lastUpdateTime: "2026-12-25T03:53:13Z"
      message: ReplicaSet "web-7ddc9d6979" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T03:53:11Z"
    generation: 1
    labels:
      app: search
      pod-template-hash: 587d696c87
    name: search-587d696c87
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: search
      uid: 4800fb7c-933f-47a2-93ec-208f36a80abb
    resourceVersion: "402"
    uid: b9cbd296-9622-4522-9dd0-32a5062c681d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: search
        pod-template-hash: 587d696c87
    template:
      metadata:
        labels:
          app: search
          pod-template-hash: 587d696c87
      spec:
        containers:
        - image: shop/search:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T03:53:17Z"
    generation: 1
    labels:
      app: search
      pod-template-hash: 8477898d4b
    name: search-8477898d4b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: search
      uid: 4800fb7c-933f-47a2-93ec-208f36a80abb
    resourceVersion: "459"
    uid: f8253a6a-4624-4fb6-b5f6-631fd59063cb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: search
        pod-template-hash: 8477898d4b
    template:
      metadata:
        labels:
          app: search
          pod-template-hash: 8477898d4b
      spec:
        containers:
        - image: shop/search:9.9
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T03:53:11Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 7ddc9d6979
    name: web-7ddc9d6979
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 09a34ebd-0086-43f9-9268-b56c865be672
    resourceVersion: "416"
    uid: 58c21e26-95bb-49be-9112-cea1d02a96ac
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 7ddc9d6979
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 7ddc9d6979
      spec:
        containers:
        - image: shop/web:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T03:53:11Z"
    generateName: search-587d696c87-
    generation: 1
    labels:
      app: search
      pod-template-hash: 587d696c87
    name: search-587d696c87-d8jv2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: search-587d696c87
      uid: b9cbd296-9622-4522-9dd0-32a5062c681d
    resourceVersion: "400"
    uid: e07ee503-1ca5-4a24-8f87-4c8628aaf705
  spec:
    containers:
    - image: shop/search:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: shop/search:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T03:53:13Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T03:53:13Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T03:53:17Z"
    generateName: search-8477898d4b-
    generation: 1
    labels:
      app: search
      pod-template-hash: 8477898d4b
    name: search-8477898d4b-kzwtx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: search-8477898d4b
      uid: f8253a6a-4624-4fb6-b5f6-631fd59063cb
    resourceVersion: "500"
    uid: b68b25b3-ade9-4f3a-ada0-5c042dacd73f
  spec:
    containers:
    - image: shop/search:9.9
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:18Z"
      message: 'containers with unready status: [main]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:18Z"
      message: 'containers with unready status: [main]'
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:18Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: shop/search:9.9
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Back-off pulling image "shop/search:9.9"
          reason: ImagePullBackOff
    phase: Pending
    qosClass: BestEffort
    startTime: "2026-12-25T03:53:18Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T03:53:11Z"
    generateName: web-7ddc9d6979-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7ddc9d6979
    name: web-7ddc9d6979-jbvzt
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7ddc9d6979
      uid: 58c21e26-95bb-49be-9112-cea1d02a96ac
    resourceVersion: "403"
    uid: c69cdc20-e337-470d-bcc2-0a8b49820aba
  spec:
    containers:
    - image: shop/web:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: shop/web:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T03:53:13Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T03:53:13Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T03:53:11Z"
    generateName: web-7ddc9d6979-
    generation: 1
    labels:
      app: web
      pod-template-hash: 7ddc9d6979
    name: web-7ddc9d6979-wbhz5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-7ddc9d6979
      uid: 58c21e26-95bb-49be-9112-cea1d02a96ac
    resourceVersion: "409"
    uid: 34a89595-386a-481f-8967-a586a640a9f4
  spec:
    containers:
    - image: shop/web:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-a
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T03:53:13Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: shop/web:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T03:53:13Z"
    phase: Running
    qosClass: BestEffort
    startTime: "2026-12-25T03:53:13Z"
kind: List
metadata:
  resourceVersion: ""
