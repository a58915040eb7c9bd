# Finds what the service depends on, breaks each, and fails on a finding that is not known.
name: Checkout
target: { environment: test, service: checkout }
background: [npm start]
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
    headers: { Authorization: 'Bearer ${TOKEN:-demo}' }
scan:
  patience: 10s
  optional: [redis]
  known:
    - { dependency: postgres, finding: hang, reason: Pool timeouts are planned }
