# Every push to main keeps its result, and a pull request is compared with the newest one on its base branch.
name: Chaos
on:
  pull_request:
  push:
    branches: [main]

permissions:
  actions: read
  contents: read
  pull-requests: write

concurrency:
  group: chaos-${{ github.ref }}
  cancel-in-progress: true

jobs:
  chaos:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Fetch the base branch's result
        if: github.event_name == 'pull_request'
        continue-on-error: true # a missing result is only a warning below
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          run=$(gh run list --workflow "$GITHUB_WORKFLOW" --branch "$GITHUB_BASE_REF" --event push \
            --status success --limit 1 --json databaseId --jq '.[0].databaseId')
          gh run download "$run" --name chaos-reports --dir base
      - uses: OWNER/chaos-action@v2
        id: chaos
        with:
          mode: run
          compare-to: ${{ github.event_name == 'pull_request' && 'base/result.json' || '' }}
          comment: ${{ github.event_name == 'pull_request' && 'always' || 'never' }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: chaos-reports
          path: ${{ steps.chaos.outputs.report-dir }}
