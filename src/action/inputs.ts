import { getInput, getMultilineInput } from '@actions/core'
import { DEFAULT_FOLDER } from '../config/select.js'
import type { Request } from '../engine/request.js'
import { isHostedRunner, type Variables } from '../model/environment.js'
import type { Problem } from '../model/result.js'
import { parseConfirm, parseShard, SHARD_HINT, splitList } from '../schema/lists.js'

export interface Inputs {
  request: Request
  /** No mode was given, so the step only plans. */
  modeUnset: boolean
  allow: string[]
  comment: 'always' | 'on-failure' | 'never'
  commentKey: string
  installTools: boolean
  token?: string
}

const text = (name: string) => getInput(name) || undefined

const SCAN_ONLY = ['headers', 'rate', 'ready-timeout', 'sandbox']

function readScan(sandbox: boolean) {
  const url = getInput('url').match(/\S+/g) ?? []
  const start = text('start')
  const compose = getMultilineInput('compose').filter(Boolean)
  if (url.length === 0 && !start && compose.length === 0) return undefined
  return {
    url,
    start: start ? [start] : [],
    compose,
    header: getMultilineInput('headers').filter(Boolean),
    rate: text('rate'),
    readyTimeout: text('ready-timeout'),
    sandbox,
    isPlaced: text('environment') !== undefined,
  }
}

export function readInputs(env: Variables): Inputs {
  const mistakes: Problem[] = []
  function check<T extends string>(name: string, given: string | undefined, choices: readonly T[]): T | undefined {
    const choice = choices.find((candidate) => candidate === given?.toLowerCase())
    if (given !== undefined && !choice) {
      mistakes.push({
        message: `The input ${name} cannot be "${given}".`,
        hint: `Give ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices)}.`,
        kind: 'user_fixable',
      })
    }
    return choice
  }
  const choice = <T extends string>(name: string, choices: readonly T[]) => check(name, text(name), choices)
  const scan = readScan(choice('sandbox', ['true', 'false']) !== 'false')
  for (const name of scan ? [] : SCAN_ONLY.filter(text)) {
    const hint = "Give `url` too, or set it in the scan's file."
    mistakes.push({ message: `The input ${name} is only for a scan of a \`url\`.`, hint, kind: 'user_fixable' })
  }
  const listed = splitList(getInput('experiments'))
  // The runner fills in the default folder when the input is left out, so beside a scan it means "none".
  const experiments = scan && listed.join() === DEFAULT_FOLDER ? [] : listed
  const tags = splitList(getInput('tags'))
  const only = getMultilineInput('only').filter(Boolean)
  const overrides = {
    trials: splitList(getInput('trials')),
    skip: splitList(getInput('skip')),
    copies: text('copies'),
    watch: text('watch'),
    liveness: text('liveness'),
    readiness: text('readiness'),
  }
  const folders = splitList(getInput('merge'))
  const merge = folders.length > 0 ? folders : undefined
  const shard = parseShard(getInput('shard'))
  if (text('shard') !== undefined && (!shard || merge)) {
    const message = `The input shard cannot be "${text('shard')}"${merge ? ' beside merge' : ''}.`
    mistakes.push({ message, hint: merge ? 'Merge in a job of its own.' : SHARD_HINT, kind: 'user_fixable' })
  }
  const install = choice('install-tools', ['true', 'false'])
  const allow = splitList(getInput('allow').replace(/\s+/g, ',')).flatMap(
    (word) => check('allow', word, ['failed', 'inconclusive']) ?? [],
  )
  const comment = choice('comment', ['always', 'on-failure', 'never']) ?? 'always'
  // Steps of one job that run different things each keep their own comment.
  const selection: unknown[] = [experiments, tags]
  if (only.length > 0) selection.push(only)
  if (scan) selection.push(scan.url, scan.start[0], text('compose'))
  if (overrides.trials.length + overrides.skip.length > 0) selection.push(overrides.trials, overrides.skip)
  return {
    request: {
      mode: choice('mode', ['plan', 'run']) ?? 'plan',
      experiments,
      scan,
      overrides,
      tags,
      only,
      shard,
      merge,
      environment: text('environment'),
      safetyConfig: text('safety-config'),
      confirm: parseConfirm(getInput('confirm')),
      changeTicket: text('change-ticket'),
      monitoringUrl: text('monitoring-url'),
      compareTo: text('compare-to'),
      reportDir: text('report-dir') ?? 'reports',
      mistakes,
    },
    modeUnset: text('mode') === undefined && !merge,
    allow,
    // The shards' comment is posted when they are merged.
    comment: text('shard') === undefined ? comment : 'never',
    commentKey: text('comment-key') ?? JSON.stringify([env.GITHUB_WORKFLOW, env.GITHUB_JOB, ...selection]),
    installTools: install ? install === 'true' : isHostedRunner(env),
    token: text('github-token'),
  }
}
