// status, stop, env-info, and validate-safety on the policy alone.
import { describePolicy, readEnvInfo, type PolicySummary } from '../engine/commands/env-info.js'
import { status } from '../engine/commands/status.js'
import { stop } from '../engine/commands/stop.js'
import { openWorkflow } from '../github/workflow.js'
import { UNKNOWN } from '../model/environment.js'
import { EXIT_CODES } from '../model/verdict.js'
import { plain } from '../report/text.js'
import { formatDuration, plural } from '../schema/units.js'
import type { Flags } from './options.js'
import { print, printJson, printProblems, warn } from './terminal.js'

const UNSURE = 'Something may be left: see the warnings.'
const CLAIM_ONE =
  'No environment is claimed, and the policy runs nothing without one. Name it in target.environment, or with --environment.'

function here({ context, namespace }: Flags) {
  const { env } = process
  const warnings: string[] = []
  return {
    cwd: process.cwd(),
    env,
    warnings,
    warn(message: string) {
      warnings.push(message)
      warn(message)
    },
    context,
    namespace,
    workflow: openWorkflow(env, env.GITHUB_TOKEN || env.GH_TOKEN),
  }
}

function show(flags: Flags, value: unknown, lines: string[]): number {
  if (flags.json) printJson(value)
  else print(plain(lines.join('\n')))
  return 0
}

export async function showStatus(flags: Flags): Promise<number> {
  const where = here(flags)
  const found = await status(where)
  const { warnings } = where
  const lines = [
    ...found.runs.flatMap(({ run, live, pid, started_at, experiment = 'starting', holds }) => [
      `Run ${run} (${experiment}), started ${started_at}: ${live ? `running as pid ${pid}` : 'dead; `chaos-action stop` sweeps it'}`,
      ...holds.map((hold) => `  ${live ? 'holds' : 'may have left'} ${hold}`),
    ]),
    ...found.resources.map(
      ({ kind, namespace, name, context, run }) => `${kind} ${namespace}/${name} in ${context}, from run ${run}`,
    ),
  ]
  const none = `No run is active${warnings.length > 0 ? `. ${UNSURE}` : ', and nothing is left behind.'}`
  return show(flags, { ...found, warnings }, lines.length > 0 ? lines : [none])
}

export async function stopAll(flags: Flags): Promise<number> {
  const where = here(flags)
  const { stopped, removed, errors } = await stop(where)
  const { warnings } = where
  const none = warnings.length > 0 ? UNSURE : 'Nothing is left.'
  const problems = errors.map((error) => error.problem)
  const lines = [...stopped.map((run) => `Stopped run ${run}.`), ...removed.map((what) => `Removed ${what}.`)]
  show(flags, { stopped, removed, errors: problems, warnings }, [
    ...lines,
    errors.length > 0 ? 'Not everything could be removed.' : none,
  ])
  if (!flags.json) printProblems(problems)
  return errors.length > 0 ? EXIT_CODES.error : 0
}

const policyLines = ({ source, digest, rules }: PolicySummary) => [
  `Policy: ${source} (${digest.slice(0, 19)})`,
  ...rules.map((own) => {
    const terms = [
      own.allowed_experiment_types.includes('*') ? 'any fault' : own.allowed_experiment_types.join(', ') || 'no fault',
      own.max_duration !== undefined && `at most ${formatDuration(own.max_duration)}`,
      !own.allow_shell && 'no shell',
      own.require_confirmation && 'confirmation',
      own.required_approvals > 0 && plural(own.required_approvals, 'approval'),
      own.protected_services.length > 0 && `protects ${own.protected_services.join(', ')}`,
    ]
    return `  ${own.environment}: ${own.enabled ? terms.filter(Boolean).join('; ') : 'disabled'}`
  }),
]

export async function showPolicy(flags: Flags): Promise<number> {
  const policy = await describePolicy(flags.safetyConfig, here(flags))
  return show(flags, { verdict: 'valid', policy }, [...policyLines(policy), 'The policy is valid.'])
}

export async function showEnvironment(flags: Flags): Promise<number> {
  const found = await readEnvInfo(flags, here(flags))
  // Then the policy would refuse every fault, which says nothing about any of them.
  const unclaimed = found.policy.rules.every(({ environment, enabled }) => environment === UNKNOWN && !enabled)
  return show(flags, found, [
    `Machine: ${found.hostname}`,
    ...found.environments.map(({ name, source }) => `Environment: ${name} (${source})`),
    ...policyLines(found.policy),
    'Faults:',
    ...found.faults.map(({ type, allowed, available, detail }) => {
      const byPolicy = allowed || unclaimed ? 'ready' : 'forbidden'
      const state = available ? byPolicy : 'lacking'
      return `  ${type.padEnd(18)} ${state.padEnd(10)} ${detail}`
    }),
    ...(unclaimed ? [CLAIM_ONE] : []),
  ])
}
