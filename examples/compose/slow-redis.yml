name: The API survives a slow Redis
target: { environment: test, service: checkout }
compose: examples/compose/compose.yml
dependencies:
  - { name: redis, address: 'redis:6379', client: api }
faults:
  - { type: network_latency, dependency: redis, latency: 200ms }
duration: 30s
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:8080/checkout
success_criteria:
  - error_rate < 1%
  - latency_p95 < 500ms
