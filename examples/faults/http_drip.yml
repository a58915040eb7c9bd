name: Checkout does not wait for a trickling answer
target: { environment: test, service: checkout }
dependencies:
  - { name: stock, address: 'http://127.0.0.1:8081' }
faults:
  - { type: http_drip, dependency: stock, interval: 250ms }
duration: 15s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
    timeout: 5s
    expect: { status: [200, 503] }
success_criteria:
  # A timeout that starts anew with each byte never fires.
  - timeouts < 1
