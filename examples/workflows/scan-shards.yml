# Spreads the trials of one scan over three jobs, and answers in one comment. Make `scan` the required check.
name: Scan
on: pull_request

permissions:
  contents: read

concurrency:
  group: scan-${{ github.ref }}
  cancel-in-progress: true

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/chaos-action@v2
        with:
          mode: run
          compose: compose.yml
          url: http://127.0.0.1:8080/checkout
          shard: ${{ matrix.shard }}/3
          allow: failed, inconclusive # the merged verdict decides
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: scan-shard-${{ matrix.shard }}
          path: reports
          overwrite: true

  scan:
    needs: shard
    if: always() # a skipped check would count as passed
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: scan-shard-*
          path: shards
      - uses: OWNER/chaos-action@v2
        with: { merge: shards }
