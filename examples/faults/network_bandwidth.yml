# Large values that are free on loopback fill a real link. All connections share the rate.
name: Checkout survives a narrow link to the cache
target: { environment: test, service: checkout }
faults:
  - type: network_bandwidth
    # Bits a second. On loopback it holds for requests and for answers.
    rate: 10mbit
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
