# The server crashes, and its supervisor must bring it back. Needs confirmation, since nothing undoes a kill.
name: The shop is back within ten seconds of a crash
target: { environment: test, service: shop }
background:
  # A stand-in for systemd or pm2. Leave it out if the service already runs under one.
  - while :; do node server.js || sleep 1; done
faults:
  - type: process_kill
    port: 8080
    signal: SIGKILL
duration: 5s
probes:
  - name: health
    type: http
    url: http://127.0.0.1:8080/health
success_criteria:
  - recovery_time < 10s # from the kill to the end of the outage
  - error_rate < 1% after
