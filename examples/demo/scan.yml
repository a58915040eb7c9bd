# `chaos-action demo` runs this on the shop as it is, and with FIXED=true. It starts both dependencies, and sets the variables.
name: The shop
target: { environment: test, service: checkout }
background:
  - { name: shop, run: 'exec "${NODE:-node}" examples/demo/shop.js' }
# A scan finds these by itself. Named by their variables, they need no root.
dependencies:
  - { name: cache, env: CACHE_URL }
  - { name: database, env: DATABASE_URL }
probes:
  - { name: checkout, type: http, url: 'http://127.0.0.1:${SHOP_PORT}/checkout' }
baseline: 2s
scan:
  patience: 2s
  copies: 1
  trials: [slow, hang, down, reset]
