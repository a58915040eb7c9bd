# A sale starts. The probe goes on at its own rate, and shows what an ordinary visitor sees meanwhile.
name: Search holds ten times its traffic
target: { environment: test, service: search }
faults:
  - type: traffic_spike
    probe: search
    rate: 450 # requests a second, on top of the probe's 50
duration: 30s
probes:
  - name: search
    type: http
    url: http://127.0.0.1:8080/search
success_criteria:
  - error_rate < 1%
  - latency_p99 < 1s
  - recovery_time < 5s
stop_conditions:
  - error_rate > 50%
