# GitHub lets a job go after one reviewer, so two approvals take two environments in a row. Give chaos-owner and
# chaos-sre different required reviewers, and keep the cluster's credentials in chaos-sre alone.
# `required_approvals: 2` in the policy checks that two people approved; see examples/policy.yml.
name: Chaos in staging
on: workflow_dispatch

permissions: {}

# One group for every workflow that breaks staging.
concurrency:
  group: chaos-staging
  cancel-in-progress: false

jobs:
  first-approval:
    runs-on: ubuntu-latest
    environment: chaos-owner
    steps:
      - run: echo "The service's owners have approved."

  chaos:
    needs: first-approval
    runs-on: ubuntu-latest
    timeout-minutes: 60
    environment: chaos-sre
    permissions:
      contents: read
      actions: read # who approved this run
      id-token: write # proves the job's environment
      issues: read # the kill-switch label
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
          tags: staging
          environment: staging
          confirm: true
          comment: never
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: chaos-reports
          path: reports
