name: Checkout comes back after the database restarts
target: { environment: test, service: checkout }
background: [npm start]
dependencies:
  - { name: db, address: '127.0.0.1:5432' }
faults:
  - { name: db restarts, type: network_partition, dependency: db, action: reject }
duration: 15s # how long it is away
probes:
  - { name: checkout, type: http, url: 'http://127.0.0.1:8080/checkout', rate: 10 }
success_criteria:
  - recovery_time < 5s
  - error_rate < 1% after
