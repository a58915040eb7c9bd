# Deploys the pull request to a throw-away kind cluster with Chaos Mesh, and runs the experiments on its pods.
name: Chaos on kind

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: chaos-kind-${{ github.ref }}
  cancel-in-progress: true

jobs:
  chaos:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # Its context, kind-chaos, is detected as the test environment.
      - uses: helm/kind-action@v1
        with:
          cluster_name: chaos

      # Leave this out if you only use pod_kill.
      - name: Install Chaos Mesh
        run: |
          helm install chaos-mesh chaos-mesh --repo https://charts.chaos-mesh.org --version 2.8.3 \
            --namespace chaos-mesh --create-namespace --wait \
            --set chaosDaemon.runtime=containerd \
            --set chaosDaemon.socketPath=/run/containerd/containerd.sock \
            --set controllerManager.replicaCount=1 \
            --set dashboard.create=false

      - name: Deploy the service
        run: |
          docker build --tag checkout:ci .
          kind load docker-image checkout:ci --name chaos
          kubectl create namespace shop
          kubectl apply --namespace shop --filename deploy/
          kubectl rollout status --namespace shop deployment/checkout --timeout=3m

      # Through a NodePort Service: `kubectl port-forward` sticks to one pod, and dies with it.
      - name: Find its address
        run: |
          node=$(kubectl get nodes --output jsonpath='{.items[0].status.addresses[?(@.type=="InternalIP")].address}')
          port=$(kubectl get service checkout --namespace shop --output jsonpath='{.spec.ports[0].nodePort}')
          echo "CHECKOUT_URL=http://$node:$port" >> "$GITHUB_ENV"

      - uses: OWNER/chaos-action@v2
        with:
          experiments: .github/chaos
          mode: run
          confirm: true

      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: chaos-reports
          path: reports
