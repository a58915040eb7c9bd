# A fault of your own, in three scripts. Needs confirmation.
name: Checkout survives a cache that refuses writes
target: { environment: test, service: checkout }
faults:
  - type: command
    inject: redis-cli -h 127.0.0.1 config set min-replicas-to-write 9
    # It also runs if the run is killed or `inject` fails, so it must be safe at any time, and twice.
    revert: redis-cli -h 127.0.0.1 config set min-replicas-to-write 0
    # Exits 0 only while the fault holds: the evidence that it landed, and the read-back that it is gone.
    check: redis-cli -h 127.0.0.1 config get min-replicas-to-write | grep -qx 9
duration: 20s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - recovery_time < 5s
