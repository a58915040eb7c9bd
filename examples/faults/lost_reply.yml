name: A lost answer charges nobody twice
target: { environment: test, service: checkout }
dependencies:
  - { name: payments, address: 'http://127.0.0.1:8082' }
background:
  - npm start
faults:
  - { type: lost_reply, dependency: payments, percent: 20 }
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
checks:
  - name: No order was charged twice
    run: npm run audit:charges
    when: after
