# Needs no root. Point checkout at http://127.0.0.1:18081 for its stock service, which really listens on 8081.
name: Checkout retries a failing stock service
target: { environment: test, service: checkout }
faults:
  - type: http_error
    status: 503
    percent: 20
    # A prefix, or a pattern with `*`. Other requests, such as health checks, pass through.
    path: /stock
    proxy: { listen: 18081, upstream: 127.0.0.1:8081 }
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  # Two retries leave 0.8% of requests failing.
  - error_rate < 2%
  - latency_p95 < 500ms
