# `chaos-action demo` runs this twice: with SHOP_VERSION=naive it fails, and with SHOP_VERSION=resilient it passes.
name: Checkout survives a slow cache
target: { environment: test, service: checkout }
background:
  - exec "${NODE:-node}" examples/demo/shop.js
faults:
  - type: network_latency
    latency: 600ms
    proxy:
      listen: ${PROXY_PORT:-16379}
      upstream: 127.0.0.1:${CACHE_PORT:-16380}
baseline: 2s
duration: 3s
noise_floor: 100ms # a laptop has other things to do
probes:
  - name: checkout
    type: http
    url: http://127.0.0.1:${SHOP_PORT:-18080}/checkout
success_criteria:
  - error_rate < 1%
  - latency_p95 < 400ms
  - recovery_time < 5s
stop_conditions:
  - error_rate > 25%
