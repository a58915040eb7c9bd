# A base: it has no name and no faults, so it is not run.
target: { environment: test, service: checkout }
background: [npm start]
dependencies:
  - { name: redis, address: '127.0.0.1:6379' }
  - { name: db, address: '127.0.0.1:5432' }
duration: 20s
probes:
  - { name: checkout, type: http, url: 'http://127.0.0.1:8080/checkout' }
success_criteria: [error_rate < 1%, latency_p95 < 1s]
