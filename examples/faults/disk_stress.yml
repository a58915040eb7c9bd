# A backup competes for the disk that the service writes to. Needs stress-ng on the target.
name: Orders are taken while the disk is busy
target: { environment: test, service: orders }
faults:
  - type: disk_stress
    op: write # random synchronous writes; or read, or append
    path: /var/tmp # any folder on the same disk as the service's data
    size: 256MB
    workers: 2
duration: 30s
probes:
  - name: orders
    type: http
    url: http://127.0.0.1:8080/orders
success_criteria:
  - error_rate < 1%
  - latency_p99 < 1s
  - recovery_time < 5s
