# The team's own tests decide. They run once without the fault and once with it, and the fault ends when they do.
name: The API tests pass with a slow database
target: { environment: test, service: api }
faults:
  - type: network_latency
    latency: 100ms
    ports: [5432]
duration: 5m # a check that is still running by then has failed
checks:
  - name: API tests
    run: npm run test:api
  - name: Load test
    run: k6 run load.js
    baseline: false
