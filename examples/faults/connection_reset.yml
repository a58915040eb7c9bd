name: Checkout reconnects to its database
target: { environment: test, service: checkout }
dependencies:
  - { name: db, address: '127.0.0.1:5432' }
background:
  - npm start
faults:
  - { type: connection_reset, dependency: db, every: 5s }
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  # A pool that opens a connection for each request after a reset has not recovered.
  - db.connections < 5
