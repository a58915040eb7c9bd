# The upload volume is nearly full. A size that would leave no room at all is refused.
name: Browsing works with the upload volume nearly full
target: { environment: test, service: gallery, container: gallery }
faults:
  - type: disk_fill
    path: /uploads # as the container sees it
    size: 95% # of the free space
duration: 30s
probes:
  - name: photos
    type: http
    url: http://127.0.0.1:8080/photos
success_criteria:
  - error_rate < 1%
  - latency_p95 < 2x baseline
