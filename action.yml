name: chaos-action
description: Inject real faults, judge the service against its criteria, and answer in the pull request
branding:
  icon: zap
  color: orange
inputs:
  experiments:
    description: Experiment files, folders or globs, one on each line or split by commas
    default: .github/chaos
  url:
    description: Scans the service behind these URLs, one on each line, in place of the default `experiments`
  start:
    description: For a scan, the script that starts the service and stays in the foreground
  compose:
    description: For a scan, the Compose files to bring up first, one on each line
  headers:
    description: 'For a scan, what every probe sends, as `Name: value` on each line. The values are masked'
  rate:
    description: For a scan, the requests a second to each URL. By default what the service carries, up to 10
  ready-timeout:
    description: For a scan, how long the service may take to start. By default 3 minutes
  sandbox:
    description: For a scan, `false` starts the service outside any sandbox, and watches it from there
  trials:
    description: For a scan, only these trials, such as `redis/hang` or `*/down`, one on each line or split by commas
  skip:
    description: For a scan, all trials but these
  copies:
    description: For a scan, how many copies of the service make trials side by side. By default what the machine and the dependencies carry
  watch:
    description: For a scan, how long one start is watched at least. By default 30 s
  liveness:
    description: For a scan, the URL of the service's liveness check, which must not fail for a dependency
  readiness:
    description: For a scan, the URL of its readiness check, which must succeed at the start and after each trial
  mode:
    description: '`plan` or `run`. Unset is `plan`, with a warning that nothing ran'
  environment:
    description: The environment that the job claims to be in
  safety-config:
    description: A policy file, or the preset `default`, `dev` or `enterprise`
  confirm:
    description: '`true`, or the names of the experiments to confirm'
  change-ticket:
    description: The change ticket, if the policy asks for one
  monitoring-url:
    description: The Prometheus that probes ask by default
  tags:
    description: Run only experiments with one of these tags
  only:
    description: Run only experiments with these names, or that match these globs, one on each line
  shard:
    description: Run only this share of the experiments and of each scan's trials, such as `2/4`, and post no comment
  merge:
    description: Folders with the shards' reports. The step puts them together and comments, and runs nothing
  allow:
    description: 'Verdicts that do not fail the step: `failed` and/or `inconclusive`'
  comment:
    description: 'When to comment on the pull request: `always`, `on-failure` or `never`'
    default: always
  comment-key:
    description: One comment is kept for each key. By default the key is the workflow, the job, the experiments, the tags, `only` and what is scanned, with `trials` and `skip`
  compare-to:
    description: An earlier `result.json`, or a folder of them
  report-dir:
    description: Where the reports and the audit log go
    default: reports
  install-tools:
    description: Whether to install missing tools such as stress-ng with apt. By default only on GitHub-hosted runners
  github-token:
    description: Reads the policy and approvals, and posts the comment
    default: ${{ github.token }}
outputs:
  verdict:
    description: '`passed`, `planned`, `failed`, `inconclusive`, `blocked`, `invalid`, `aborted` or `error`'
  score:
    description: 0 to 100; empty when nothing was judged, or all was inconclusive
  report-dir:
    description: The folder that holds the reports. It is a subfolder of the input if a file of yours was in the way
  result-file:
    description: The path of `result.json`
runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
