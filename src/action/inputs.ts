import { getInput } from '@actions/core'
import type { Request } from '../engine/request.js'
import { isHostedRunner, type Variables } from '../model/environment.js'
import { parseConfirm, splitList } from '../schema/lists.js'
import type { Problem } from '../model/result.js'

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

export function readInputs(env: Variables): Inputs {
  const mistakes: Problem[] = []
  const text = (name: string) => getInput(name) || undefined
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
  const experiments = splitList(getInput('experiments'))
  const tags = splitList(getInput('tags'))
  const install = choice('install-tools', ['true', 'false'])
  return {
    request: {
      mode: choice('mode', ['plan', 'run']) ?? 'plan',
      experiments,
      tags,
      environment: text('environment'),
      safetyConfig: text('safety-config'),
      confirm: parseConfirm(getInput('confirm')),
      changeTicket: text('change-ticket'),
      monitoringUrl: text('monitoring-url'),
      compareTo: text('compare-to'),
      reportDir: text('report-dir') ?? 'reports',
      mistakes,
    },
    modeUnset: text('mode') === undefined,
    allow: splitList(getInput('allow').replace(/\s+/g, ',')).flatMap(
      (word) => check('allow', word, ['failed', 'inconclusive']) ?? [],
    ),
    comment: choice('comment', ['always', 'on-failure', 'never']) ?? 'always',
    commentKey: text('comment-key') ?? JSON.stringify([env.GITHUB_WORKFLOW, env.GITHUB_JOB, experiments, tags]),
    installTools: install ? install === 'true' : isHostedRunner(env),
    token: text('github-token'),
  }
}
