name: Release

# After CI has passed on main. A commit is released when its package.json has a version that has no tag yet.
on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]

permissions: {}

concurrency:
  group: release-${{ github.event.workflow_run.head_sha }}

jobs:
  release:
    # A fork's pull request can also have a branch named main.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          fetch-depth: 0
          # GitHub may refuse the job's own token a tag on a commit that changes a workflow.
          token: ${{ secrets.RELEASE_TOKEN || github.token }}
      - name: Tag the version, and move its major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag=v$(jq -r .version package.json)
          major=${tag%%.*}
          if ! [[ $tag =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "$tag is not of the form vX.Y.Z, so it is not released."
            exit 0
          fi
          if ! git rev-parse --quiet --verify "refs/tags/$tag"; then
            git tag "$tag"
            # Running an old commit's CI again must not move the major tag back.
            newest=$(git tag --list "$major.*" --sort=-version:refname | sed -n 1p)
            git push --atomic origin "refs/tags/$tag" "+$newest^{commit}:refs/tags/$major"
          fi
          gh release view "$tag" >/dev/null 2>&1 || gh release create "$tag" --verify-tag --generate-notes
