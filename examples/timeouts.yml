name: Checkout gives up on a silent database
target: { environment: test, service: checkout }
background: [npm start]
dependencies:
  - { name: db, address: '127.0.0.1:5432' }
faults:
  - { type: network_partition, dependency: db, action: drop }
duration: 15s
probes:
  - { name: checkout, type: http, url: 'http://127.0.0.1:8080/checkout', rate: 10, timeout: 5s }
success_criteria:
  - timeouts == 0
  - latency_p99 < 3s
