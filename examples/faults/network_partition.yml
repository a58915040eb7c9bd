# Does checkout go on without its cache, and reconnect afterwards?
name: Checkout survives losing the cache
target: { environment: test, service: checkout }
faults:
  - type: network_partition
    # `drop` makes callers hang, which tests their timeouts. `reject` fails them at once, like a stopped server.
    action: drop
    ports: [6379]
duration: 15s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - latency_p95 < 500ms
  # TCP backs off during a drop, so an open connection may stay silent for as long again.
  - recovery_time < 20s
stop_conditions:
  - error_rate > 25%
