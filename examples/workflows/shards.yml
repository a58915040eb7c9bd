# Spreads a suite over four jobs, and answers in one comment. Make `chaos` the required check.
name: Chaos
on: pull_request

permissions:
  contents: read

concurrency:
  group: chaos-${{ github.ref }}
  cancel-in-progress: true

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: OWNER/chaos-action@v2
        with:
          mode: run
          shard: ${{ matrix.shard }}/4
          allow: failed, inconclusive # the merged verdict decides
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: chaos-shard-${{ matrix.shard }}
          path: reports
          overwrite: true

  chaos:
    needs: shard
    if: always() # a skipped check would count as passed
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: chaos-shard-*
          path: shards
      - uses: OWNER/chaos-action@v2
        with: { merge: shards }
