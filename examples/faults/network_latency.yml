# Does the cache client time out and fall back, or does every request wait for it?
name: Checkout survives a slow cache
target: { environment: test, service: checkout }
faults:
  - type: network_latency
    # Added once to each round trip, so a request that asks the cache three times waits three times.
    latency: 200ms
    jitter: 20ms
    ports: [6379]
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - latency_p95 < 500ms
  - recovery_time < 5s
stop_conditions:
  - error_rate > 25%
