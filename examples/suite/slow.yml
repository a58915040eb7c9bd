extends: base.yml
name: Slow ${matrix.dependency}
matrix:
  dependency: [redis, db]
  latency: [50ms, 200ms]
faults:
  - { type: network_latency, dependency: '${matrix.dependency}', latency: '${matrix.latency}' }
