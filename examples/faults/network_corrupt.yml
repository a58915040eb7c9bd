# Needs netem. Checksums catch the flipped bits, so the application should see delay and never bad data.
name: Checkout survives a link that corrupts packets
target: { environment: test, service: checkout }
faults:
  - type: network_corrupt
    corrupt: 5%
    ports: [5432]
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - latency_p99 < 1s
