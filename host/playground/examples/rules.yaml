# A Broker has no conditions, only a mode.
- apiVersion: queue.example.com/v1
  kind: Broker
  failed: status.mode == 'ReadOnly'
  current: status.mode == 'Serving'

# A Replica says Ready while it is far behind. Try 600.
- apiVersion: db.example.com/v1
  kind: Replica
  current: status.lagSeconds < 30
  message: string(status.lagSeconds) + ' s behind its primary'
