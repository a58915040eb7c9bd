version: 2
updates:
  # Libraries are bundled, so CI fails on such an update until dist/ is rebuilt and committed on its branch.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # The types follow the oldest Node that the CLI supports.
      - dependency-name: '@types/node'
        update-types: ['version-update:semver-major']
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    groups:
      actions:
        patterns: ['*']
