# Needs Chaos Mesh. Run it with --confirm=true.
name: Checkout runs on half of its pods
target:
  environment: test
  service: checkout
  kubernetes: { namespace: shop }
  mode: fixed-percent
  value: 50
faults:
  - type: pod_failure
duration: 30s
recovery_timeout: 2m
probes:
  - name: checkout
    type: http
    url: ${CHECKOUT_URL:-http://127.0.0.1:8080}/checkout
success_criteria:
  - error_rate < 5%
  - pods.ready >= 1
  - recovery_time < 1m
