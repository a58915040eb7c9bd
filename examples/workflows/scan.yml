# Scans the service on each pull request, with no experiment to write.
name: Scan
on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: scan-${{ github.ref }}
  cancel-in-progress: true

jobs:
  scan:
    runs-on: ubuntu-latest
    services:
      redis:
        image: redis
        ports: ['6379:6379']
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: OWNER/chaos-action@v2
        with: { mode: run, start: npm start, url: 'http://127.0.0.1:8080/checkout' }
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: chaos-reports # with an experiment for each finding
          path: reports
