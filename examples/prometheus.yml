# The team's own metrics decide. Prometheus is at monitoring-url, CHAOS_MONITORING_URL or http://localhost:9090.
name: The queue drains under CPU load
target: { environment: test, service: worker }
faults:
  - type: cpu_stress
    intensity: 80
# A sample counts only after the query's longest range, so each phase must outlast 30s.
baseline: 1m
duration: 2m
probes:
  - name: failures
    type: prometheus
    query: sum(rate(jobs_failed_total[30s]))
    on_empty: zero
    may_be_absent: true # the worker shows this counter only once a job has failed
  - name: backlog
    type: prometheus
    query: max(queue_depth)
success_criteria:
  - failures < 0.1
  - backlog.avg < 500
  - backlog < baseline + 100 after
stop_conditions:
  - backlog > 5000
