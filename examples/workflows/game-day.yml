# Runs the game-day experiments against staging every Wednesday morning.
name: Game day
on:
  schedule:
    - cron: '0 10 * * 3'
  workflow_dispatch:
    inputs:
      change-ticket:
        description: The change ticket, if the policy asks for one

permissions:
  contents: read
  issues: read # the kill-switch label

# One group for every workflow that breaks staging.
concurrency:
  group: chaos-staging
  cancel-in-progress: false

jobs:
  chaos:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    environment: staging
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Reach the cluster
        run: install -D -m 600 <(printenv CONFIG) ~/.kube/config
        env:
          CONFIG: ${{ secrets.STAGING_KUBECONFIG }}
      - uses: OWNER/chaos-action@v2
        with:
          mode: run
          tags: game-day
          environment: staging
          confirm: true
          change-ticket: ${{ inputs.change-ticket }}
          comment: never
        env:
          SLACK_WEBHOOK_URL: ${{ secrets.SLACK_WEBHOOK_URL }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: chaos-reports
          path: reports
