#!/bin/sh
# Installs what is missing, then runs every check and every suite. Run it as root, or the suites that inject
# faults are skipped. `npm test` is the quick loop.
set -eu
cd "$(dirname "$0")/.."

# Firmware data that names a cloud would have the product ask that cloud's metadata service, so it is hidden.
if [ -e /sys/class/dmi/id ] && unshare --mount true 2>/dev/null; then
  exec unshare --mount sh -c 'mount -t tmpfs tmpfs /sys/class/dmi && exec scripts/test.sh'
fi

step() { printf '\n== %s\n' "$*"; }

# Runs a linter that is not from npm. Like a suite, it may be skipped anywhere but in CI.
lint_with() {
  if command -v "$1" >/dev/null; then
    "$@"
  else
    echo "Skipping $1: it is not installed." >&2
    [ "${CI:-}" != true ]
  fi
}

# Tracked and new files alike, so that a file is checked before its first commit.
files() { git ls-files --cached --others --exclude-standard -- "$@"; }

step 'Packages and tools'
# npm writes this file last, so it is older than the lock file only when the install is stale.
if [ ! -f node_modules/.package-lock.json ] || [ -n "$(find package-lock.json -newer node_modules/.package-lock.json)" ]; then
  npm ci
fi
scripts/install-test-tools.sh
# Last, so that `node` stays the machine's own.
PATH=$PATH:$PWD/.cache/tools/bin

step 'Lint, and generated files are fresh'
# The two halves of `npm run bundle`. No linter reads dist/, so the slow half runs beside them.
npx tsx scripts/generate.ts
node scripts/bundle.js &
bundling=$!
trap 'wait' EXIT
npm run lint
# shellcheck disable=SC2046 # one word for each file
lint_with shellcheck .ci/run $(files '*.sh')
# shellcheck disable=SC2046
lint_with actionlint $(files '.github/workflows/*.yml' 'examples/workflows/*.yml')
wait "$bundling"
stale=$(git status --porcelain -- dist schemas docs README.md)
if [ -n "$stale" ]; then
  printf '%s\n' "$stale" 'These files differ from the last commit after "npm run bundle". Commit them.' >&2
  exit 1
fi

step 'Unit tests'
npm test

step 'End-to-end tests'
npm run test:e2e
