# Runs and events are kept beside Scenelab's own data: under SCENELAB_HOME, or at SCENELAB_DATABASE_URL.
storage:
  custom:
    module: scenelab_resources.dagster_storage
    class: ScenelabStorage
    config: {}

run_queue:
  max_concurrent_runs: 4
  dequeue_interval_seconds: 1
  tag_concurrency_limits:
    - key: dagster/partition
      value:
        applyLimitPerUniqueValue: true
      limit: 1

# Steps share one process and print nothing; their messages are in the event log.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

telemetry:
  enabled: false

nux:
  enabled: false
