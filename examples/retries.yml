name: Checkout does not storm a failing stock service
target: { environment: test, service: checkout }
background: [npm start]
dependencies:
  - { name: stock, address: 'http://127.0.0.1:8081' }
faults:
  - { type: http_error, dependency: stock, status: 503 }
duration: 20s
probes:
  - { name: checkout, type: http, url: 'http://127.0.0.1:8080/checkout', rate: 10 }
success_criteria:
  - stock.calls < 2x baseline
