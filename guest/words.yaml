# The words by which the general rules read a phase, a state, a condition's type or a reason.
# docs/status.md says how they are used. Add a word only if it means the same in every project.

# Trouble.
bad: [
  aborted, broken, canceled, cancelled, conflicted, crash, crashed, degraded, denied, err, error, errored, errors,
  exceeded, exception, fail, failed, failing, failure, failures, fallback, faulted, forbidden, invalid, lost,
  misconfigured, orphan, red, rejected, stalled, terminal, unauthorized, unhealthy, unrecoverable, unsuccessful,
]

# Idle on purpose.
pause: [hibernated, paused, stopped, suspended]

# At work.
busy: [
  aborting, activating, applying, attaching, awaiting, bootstrapping, building, canceling, cancelling, cloning,
  completing, configuring, creating, deleting, deploying, detaching, disrupting, draining, expanding, finalising,
  finalizing, importing, initialising, initializing, installing, issuing, launching, migrating, modifying, pausing,
  pending, preparing, processing, progress, progressing, promoting, provisioning, queued, rebalancing, rebooting,
  rebuilding, reconciling, recovering, remediating, resizing, restarting, restoring, resuming, retrying, rolling,
  scaling, starting, stopping, suspending, terminating, uninstalling, updating, upgrading, wait, waiting, yellow,
]

# The opposite of a good word, which counts as busy.
lacking: [incomplete, unavailable, unreachable, unready, unsynced]

# Doing what it should.
good: [
  accepted, admitted, applied, available, bound, complete, completed, compliant, deployed, established, exists, green,
  healthy, installed, ok, operational, programmed, ready, reconciled, resolved, succeeded, success, successful, synced,
  synchronized, valid,
]

# Good, unless the object is meant to finish.
ongoing: [active, running]

# Good as the state of the whole object. As the type of a condition, each may be only a step on the way.
settled: [connected, done, online, passed, published]

# With one of these, a good word is busy, and a bad, pause or busy word means nothing.
negating: ["no", non, not, partially]

# A kind whose last word is one of these is meant to finish.
finite: [backup, build, experiment, job, migration, restore, run, snapshot, task, workflow]
