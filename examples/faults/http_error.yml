name: Checkout retries a failing stock service
target: { environment: test, service: checkout }
dependencies:
  - { name: stock, address: 'http://127.0.0.1:8081' }
faults:
  - type: http_error
    dependency: stock
    status: 503
    percent: 20
    # A prefix, or a pattern with `*`. Other requests, such as health checks, pass through.
    path: /stock
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  # Two retries leave 0.8% of requests failing.
  - error_rate < 2%
  - latency_p95 < 500ms
  - stock.calls < 2x baseline
