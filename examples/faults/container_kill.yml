# Redis dies, and is started again when the fault ends. Needs confirmation.
# Publish it on a fixed port: Docker gives a random one a new number at each start.
name: Checkout reconnects to a restarted cache
target: { environment: test, service: checkout }
faults:
  - type: container_kill
    target: { container: redis }
    signal: SIGKILL
duration: 10s # how long it stays down
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 5%
  - recovery_time < 10s
  - error_rate < 1% after
