# TCP hides loss by sending again, 200 ms or more later, so it shows in the tail and not in the median.
name: Checkout survives a lossy link to the database
target: { environment: test, service: checkout }
faults:
  - type: network_loss
    loss: 5%
    ports: [5432]
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - latency_p99 < 1s
  - recovery_time < 5s
