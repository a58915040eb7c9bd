# A noisy neighbour takes most of every core. Needs stress-ng on the target.
name: Search stays fast on a busy machine
target: { environment: test, service: search }
faults:
  - type: cpu_stress
    intensity: 80 # of each core; add `workers` to load only some
duration: 30s
probes:
  - name: search
    type: http
    url: http://127.0.0.1:8080/search
success_criteria:
  - error_rate < 1%
  - latency_p95 < 500ms
  - latency_p95 < 2x baseline after
stop_conditions:
  - error_rate > 25%
