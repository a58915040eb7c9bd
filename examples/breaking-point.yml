name: How slow can the database get?
target: { environment: test, service: checkout }
background: [npm start]
dependencies:
  - { name: db, address: '127.0.0.1:5432' }
faults:
  - { type: network_latency, dependency: db, latency: { from: 10ms, to: 1s } }
duration: 5s # of each step
probes:
  - { name: checkout, type: http, url: 'http://127.0.0.1:8080/checkout' }
success_criteria:
  - latency_p95 < 300ms
  - error_rate < 1%
  - breaking_point > 100ms
