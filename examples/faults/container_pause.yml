# A dependency hangs: every process in its container is frozen, and then thawed.
name: Product pages load without recommendations
target: { environment: test, service: shop }
faults:
  - type: container_pause
    target: { container: recommendations } # a name, an id, a Compose service or a `services:` key
duration: 20s
probes:
  - name: products
    type: http
    url: http://127.0.0.1:8080/products
success_criteria:
  - error_rate < 1%
  - latency_p95 < baseline + 300ms
  - recovery_time < 5s
