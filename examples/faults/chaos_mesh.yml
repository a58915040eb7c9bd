# Needs Chaos Mesh, and timechaos in the Role. Run it with --confirm=true.
name: Checkout survives a clock that is ten minutes slow
target:
  environment: test
  service: checkout
  kubernetes: { namespace: shop }
faults:
  - type: chaos_mesh
    # Or the path of the file that holds it.
    manifest:
      apiVersion: chaos-mesh.org/v1alpha1
      kind: TimeChaos
      spec:
        mode: one
        selector:
          labelSelectors: { app: checkout }
        timeOffset: -10m
duration: 30s
probes:
  - name: checkout
    type: http
    url: ${CHECKOUT_URL:-http://127.0.0.1:8080}/checkout
success_criteria:
  - error_rate < 1%
