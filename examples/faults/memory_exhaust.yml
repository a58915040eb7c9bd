# Something in the container leaks. stress-ng runs from this machine, charged to the container's cgroup.
name: The API has memory to spare
target: { environment: test, service: api, container: api }
faults:
  - type: memory_exhaust
    size: 50% # of the container's limit
duration: 30s
probes:
  - name: orders
    type: http
    url: http://127.0.0.1:8080/orders
success_criteria:
  - host.oom_kills == 0
  - host.memory < 95%
  - error_rate < 1%
