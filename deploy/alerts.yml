# Alert rules for Prometheus: name this file under `rule_files`, and scrape the servers in a job called `tallgrass`.
# The thresholds are a start. Check your changes with `promtool test rules alerts.test.yml`.
groups:
  - name: tallgrass
    rules:
      - alert: TallgrassServerDown
        expr: up{job="tallgrass"} == 0 or absent(up{job="tallgrass"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A server cannot be scraped, or the job has none.

      - alert: TallgrassRestarting
        expr: changes(process_start_time_seconds{job="tallgrass"}[30m]) >= 3
        labels: { severity: warning }
        annotations:
          summary: A server keeps restarting. Read its log, and check its memory limit.

      # The gauge is NaN while the store is away, even on an idle server, and only NaN differs from itself.
      - alert: TallgrassStoreUnreachable
        expr: tallgrass_overdue_tasks != tallgrass_overdue_tasks
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A server cannot reach its store, or one of a cluster's masters.

      - alert: TallgrassWorldLost
        expr: max by (job) (tallgrass_partitions_lost) > 0
        labels: { severity: critical }
        annotations:
          summary: Redis has lost the world, or part of it. Copy Redis's files, then read a server's log.

      - alert: TallgrassClockSkewed
        expr: abs(tallgrass_clock_skew_seconds) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A server's clock differs from Redis's. Run NTP on every host.

      - alert: TallgrassRulesDiffer
        expr: max by (job) (tallgrass_differing_rules) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Servers have had different rules for longer than a rollout takes. Compare their tallgrass_rules_info.

      - alert: TallgrassOperationsFailing
        expr: >
          sum by (job) (rate(tallgrass_operations_total{outcome=~"UNAVAILABLE|INTERNAL_SERVER_ERROR"}[5m]))
          / sum by (job) (rate(tallgrass_operations_total[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Over 1% of operations fail through no fault of the client. Read the log, and check that the store has room.

      - alert: TallgrassStoreSlow
        expr: >
          histogram_quantile(0.99, sum by (job, instance, call, le)
          (rate(tallgrass_store_seconds_bucket{call=~"read|commit"}[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over 1% of a server's reads or commits take more than 250 ms.

      - alert: TallgrassTasksOverdue
        expr: max by (job) (tallgrass_overdue_tasks) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Timers and messages are running late.

      - alert: TallgrassEventLoopLagging
        expr: nodejs_eventloop_lag_p99_seconds{job="tallgrass"} > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A server is short of CPU. Add one, or give it more.

      - alert: TallgrassOutOfSockets
        expr: process_open_fds{job="tallgrass"} / process_max_fds{job="tallgrass"} > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A server is near its limit on open files, and each client takes one.

      - alert: TallgrassSignInsFailing
        expr: sum by (job) (rate(tallgrass_refusals_total{field="Mutation.signIn", code="WRONG_CREDENTIALS"}[5m])) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than one sign-in a second fails. Someone may be guessing passwords.
