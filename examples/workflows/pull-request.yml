# Breaks the service on the runner, and answers in the pull request.
name: Chaos
on: pull_request

permissions:
  contents: read # the checkout, and the policy on the default branch
  pull-requests: write # the comment

concurrency:
  group: chaos-${{ github.ref }}
  cancel-in-progress: true # a cancelled run removes its faults first

jobs:
  chaos:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    services: # what it depends on, unless `compose` brings that up
      redis:
        image: redis
        ports: ['6379:6379']
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm ci # build the service; the experiments start it
      - uses: OWNER/chaos-action@v2
        with:
          experiments: .github/chaos
          mode: run
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: chaos-reports
          path: reports
