# Needs only kubectl. Run it with --confirm=true.
name: Checkout survives the loss of a pod
target:
  environment: test
  service: checkout # selects the pods labelled app=checkout
  kubernetes: { namespace: shop }
  mode: one
faults:
  - type: pod_kill
    grace_period: 0s
duration: 20s
probes:
  - name: checkout
    type: http
    url: ${CHECKOUT_URL:-http://127.0.0.1:8080}/checkout
success_criteria:
  - error_rate < 2%
  - recovery_time < 30s # until the replacement is Ready
