name: Checkout gives up a connection that has died
target: { environment: test, service: checkout }
dependencies:
  - { name: cache, address: '127.0.0.1:6379' }
background:
  - npm start
faults:
  # The connections stay silent after these 10 s too, until recovery has been judged.
  - { type: half_open, dependency: cache }
duration: 10s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - recovery_time < 5s
