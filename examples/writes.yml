name: No order is lost or charged twice
target: { environment: test, service: orders }
background: [npm start]
dependencies:
  - { name: payments, address: 'http://127.0.0.1:8081' }
faults:
  - { type: lost_reply, dependency: payments }
duration: 20s
probes:
  - name: order
    type: flow
    base_url: http://127.0.0.1:8080
    steps:
      - { method: POST, url: /orders, body: { sku: A1 }, capture: { id: $.id } }
    verify:
      url: '/orders/{{id}}'
      expect: { json: { $.charges: 1 } }
