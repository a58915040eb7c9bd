# Deploys only what has survived its experiments.
name: Deploy
on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: deploy
  cancel-in-progress: false

jobs:
  chaos:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm ci
      - uses: OWNER/chaos-action@v2
        with:
          mode: run
          tags: release
          comment: never
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: chaos-reports
          path: reports

  deploy:
    needs: chaos
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: ./deploy.sh
