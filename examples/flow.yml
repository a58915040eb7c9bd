# Logs in, places orders while the answers of payments get lost, and then reads every order back.
name: No order is lost or charged twice
target: { environment: test, service: orders }
background: [npm start]
dependencies:
  - { name: payments, address: 'http://127.0.0.1:8082' }
faults:
  - { type: lost_reply, dependency: payments }
duration: 20s
probes:
  - name: order
    type: flow
    base_url: http://127.0.0.1:8080
    headers: { Authorization: 'Bearer {{token}}' }
    login:
      - { method: POST, url: /login, body: { user: demo }, capture: { token: $.token } }
    steps:
      - method: POST
        url: /orders
        headers: { Idempotency-Key: '{{uuid}}' }
        body: { sku: A1, qty: 1 }
        retries: 1
        capture: { id: $.id }
      - url: '/orders/{{id}}'
    verify:
      url: '/orders?key={{uuid}}'
      expect: { json: { '$[*].charges': 1 } }
