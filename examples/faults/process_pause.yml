# Redis freezes with its connections open. Only a timeout in the client gets checkout through this.
name: Checkout survives a frozen cache
target: { environment: test, service: checkout }
faults:
  - type: process_pause
    port: 6379 # whatever listens there; or pid, pid_file or process
duration: 15s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - latency_p95 < 500ms
  - recovery_time < 5s
