# Needs netem. TCP discards the copies, so aim this at UDP: here, the resolver on this machine.
name: Checkout survives DNS queries that arrive twice
target: { environment: test, service: checkout }
faults:
  - type: network_duplicate
    duplicate: 50%
    ports: [53]
    interface: lo
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - latency_p95 < 2x baseline
