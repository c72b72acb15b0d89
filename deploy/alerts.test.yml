# promtool test rules alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: a server that stays down fires, and one that restarts does not
    interval: 1m
    input_series:
      - series: up{job="tallgrass", instance="a"}
        values: 1x9 0x10
      - series: up{job="tallgrass", instance="b"}
        values: 1 0 1x18
    alert_rule_test:
      - { alertname: TallgrassServerDown, eval_time: 2m, exp_alerts: [] }
      - alertname: TallgrassServerDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: { job: tallgrass, instance: a, severity: critical }
            exp_annotations:
              summary: A server cannot be scraped, or the job has none.

  - name: a job that loses all its servers fires
    interval: 1m
    input_series:
      - series: up{job="tallgrass", instance="a"}
        values: 1x4 stale
    alert_rule_test:
      - { alertname: TallgrassServerDown, eval_time: 4m, exp_alerts: [] }
      - alertname: TallgrassServerDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: { job: tallgrass, severity: critical }
            exp_annotations:
              summary: A server cannot be scraped, or the job has none.

  - name: three restarts fire, and an upgrade does not
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="tallgrass", instance="a"}
        values: 1 2x9 3 4x5
    alert_rule_test:
      - { alertname: TallgrassRestarting, eval_time: 10m, exp_alerts: [] }
      - alertname: TallgrassRestarting
        eval_time: 14m
        exp_alerts:
          - exp_labels: { job: tallgrass, instance: a, severity: warning }
            exp_annotations:
              summary: A server keeps restarting. Read its log, and check its memory limit.

  - name: a store that stays away fires, and a failover does not
    interval: 1m
    input_series:
      - series: tallgrass_overdue_tasks{job="tallgrass", instance="a"}
        values: 0 NaN 7 7 7 NaN NaN NaN NaN
    alert_rule_test:
      - { alertname: TallgrassStoreUnreachable, eval_time: 4m, exp_alerts: [] }
      - alertname: TallgrassStoreUnreachable
        eval_time: 8m
        exp_alerts:
          - exp_labels: { job: tallgrass, instance: a, severity: critical }
            exp_annotations:
              summary: A server cannot reach its store, or one of a cluster's masters.

  - name: a lost partition fires at once, and once for all servers
    interval: 1m
    input_series:
      - series: tallgrass_partitions_lost{job="tallgrass", instance="a"}
        values: 0 0 5
      - series: tallgrass_partitions_lost{job="tallgrass", instance="b"}
        values: 0 0 5
    alert_rule_test:
      - { alertname: TallgrassWorldLost, eval_time: 1m, exp_alerts: [] }
      - alertname: TallgrassWorldLost
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: tallgrass, severity: critical }
            exp_annotations:
              summary: Redis has lost the world, or part of it. Copy Redis's files, then read a server's log.

  - name: a clock that stays behind fires, and one that is corrected does not
    interval: 1m
    input_series:
      - series: tallgrass_clock_skew_seconds{job="tallgrass", instance="a"}
        values: 0x4 -3x15
      - series: tallgrass_clock_skew_seconds{job="tallgrass", instance="b"}
        values: 40x4 0.2x15
    alert_rule_test:
      - { alertname: TallgrassClockSkewed, eval_time: 12m, exp_alerts: [] }
      - alertname: TallgrassClockSkewed
        eval_time: 16m
        exp_alerts:
          - exp_labels: { job: tallgrass, instance: a, severity: warning }
            exp_annotations:
              summary: A server's clock differs from Redis's. Run NTP on every host.

  - name: rules that stay different fire, and a rollout does not
    interval: 1m
    input_series:
      - series: tallgrass_differing_rules{job="tallgrass", instance="a"}
        values: 1x19 0x9 1x40
    alert_rule_test:
      - { alertname: TallgrassRulesDiffer, eval_time: 19m, exp_alerts: [] }
      - alertname: TallgrassRulesDiffer
        eval_time: 61m
        exp_alerts:
          - exp_labels: { job: tallgrass, severity: warning }
            exp_annotations:
              summary: Servers have had different rules for longer than a rollout takes. Compare their tallgrass_rules_info.

  - name: faults fire, and clients' mistakes do not
    interval: 1m
    input_series:
      - series: tallgrass_operations_total{job="tallgrass", instance="a", outcome="ok"}
        values: 0+1000x30
      - series: tallgrass_operations_total{job="tallgrass", instance="a", outcome="BAD_USER_INPUT"}
        values: 0+500x30
      - series: tallgrass_operations_total{job="tallgrass", instance="a", outcome="UNAVAILABLE"}
        values: 0+1x14 25+10x15
      - series: tallgrass_operations_total{job="tallgrass", instance="a", outcome="INTERNAL_SERVER_ERROR"}
        values: 0+1x14 25+10x15
    alert_rule_test:
      - { alertname: TallgrassOperationsFailing, eval_time: 14m, exp_alerts: [] }
      - alertname: TallgrassOperationsFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: { job: tallgrass, severity: critical }
            exp_annotations:
              summary: Over 1% of operations fail through no fault of the client. Read the log, and check that the store has room.

  - name: slow commits fire, and a rare one does not
    interval: 1m
    input_series:
      - series: tallgrass_store_seconds_bucket{job="tallgrass", instance="a", call="commit", le="0.25"}
        values: 0+999x14 14886+900x15
      - series: tallgrass_store_seconds_bucket{job="tallgrass", instance="a", call="commit", le="0.5"}
        values: 0+1000x30
      - series: tallgrass_store_seconds_bucket{job="tallgrass", instance="a", call="commit", le="+Inf"}
        values: 0+1000x30
    alert_rule_test:
      - { alertname: TallgrassStoreSlow, eval_time: 14m, exp_alerts: [] }
      - alertname: TallgrassStoreSlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { job: tallgrass, instance: a, call: commit, severity: warning }
            exp_annotations:
              summary: Over 1% of a server's reads or commits take more than 250 ms.

  - name: a backlog that lasts fires once for all servers, and a brief one does not
    interval: 1m
    input_series:
      - series: tallgrass_overdue_tasks{job="tallgrass", instance="a"}
        values: 0 9 9 0x6 9x10
      - series: tallgrass_overdue_tasks{job="tallgrass", instance="b"}
        values: 0 9 9 0x6 9x10
    alert_rule_test:
      - { alertname: TallgrassTasksOverdue, eval_time: 2m, exp_alerts: [] }
      - alertname: TallgrassTasksOverdue
        eval_time: 20m
        exp_alerts:
          - exp_labels: { job: tallgrass, severity: warning }
            exp_annotations:
              summary: Timers and messages are running late.

  - name: lasting lag fires, and that of an import or of another job does not
    interval: 1m
    input_series:
      - series: nodejs_eventloop_lag_p99_seconds{job="tallgrass", instance="a"}
        values: 0.011x11 2 0.011 0.2x15
      - series: nodejs_eventloop_lag_p99_seconds{job="other"}
        values: 1x30
    alert_rule_test:
      - { alertname: TallgrassEventLoopLagging, eval_time: 12m, exp_alerts: [] }
      - alertname: TallgrassEventLoopLagging
        eval_time: 28m
        exp_alerts:
          - exp_labels: { job: tallgrass, instance: a, severity: warning }
            exp_annotations:
              summary: A server is short of CPU. Add one, or give it more.

  - name: nine tenths of the limit fire, and half does not
    interval: 1m
    input_series:
      - series: process_open_fds{job="tallgrass", instance="a"}
        values: 500x9 900x10
      - series: process_max_fds{job="tallgrass", instance="a"}
        values: 1000x20
    alert_rule_test:
      - { alertname: TallgrassOutOfSockets, eval_time: 9m, exp_alerts: [] }
      - alertname: TallgrassOutOfSockets
        eval_time: 20m
        exp_alerts:
          - exp_labels: { job: tallgrass, instance: a, severity: warning }
            exp_annotations:
              summary: A server is near its limit on open files, and each client takes one.

  - name: a flood of wrong passwords fires, and typing mistakes and other refusals do not
    interval: 1m
    input_series:
      - series: tallgrass_refusals_total{job="tallgrass", instance="a", field="Mutation.signIn", code="WRONG_CREDENTIALS"}
        values: 0+5x14 200+200x15
      - series: tallgrass_refusals_total{job="tallgrass", instance="a", field="Mutation.register", code="USERNAME_TAKEN"}
        values: 0+200x30
    alert_rule_test:
      - { alertname: TallgrassSignInsFailing, eval_time: 14m, exp_alerts: [] }
      - alertname: TallgrassSignInsFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: { job: tallgrass, severity: warning }
            exp_annotations:
              summary: More than one sign-in a second fails. Someone may be guessing passwords.
