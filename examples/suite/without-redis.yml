extends: base.yml
name: Checkout survives without Redis
faults:
  - { type: network_partition, dependency: redis }
known_failure: { reason: A fallback is planned, until: 2027-03-01 }
