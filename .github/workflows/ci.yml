name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    # The test tools are Debian's, and the suites make namespaces and cgroups, as root.
    container:
      image: node:20-bookworm
      options: --privileged --cgroupns=host --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Hide the cloud that the runner is in, so that no test asks its metadata service
        run: mount -t tmpfs tmpfs /sys/class/dmi
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
