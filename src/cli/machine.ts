// status, stop, env-info, and validate-safety on the policy alone.
import { status, stop } from '../engine/leftovers.js'
import { describePolicy, survey, type PolicySummary } from '../engine/commands/env-info.js'
import { openWorkflow } from '../github/workflow.js'
import { EXIT_CODES } from '../model/result.js'
import { formatDuration, plural } from '../schema/units.js'
import { plain } from '../report/text.js'
import type { Flags } from './options.js'
import { print, printJson, printProblems, warn } from './terminal.js'

function here({ context, namespace }: Flags) {
  const { env } = process
  return {
    cwd: process.cwd(),
    env,
    warn,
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
  const found = await status(here(flags))
  const lines = [
    ...found.runs.flatMap(({ run, live, pid, started_at, experiment = 'starting', holds }) => [
      `Run ${run} (${experiment}), started ${started_at}: ${live ? `running as pid ${pid}` : 'dead; `chaos-action stop` sweeps it'}`,
      ...holds.map((hold) => `  ${live ? 'holds' : 'may have left'} ${hold}`),
    ]),
    ...found.resources.map(
      ({ kind, namespace, name, context, run }) => `${kind} ${namespace}/${name} in ${context}, from run ${run}`,
    ),
  ]
  return show(flags, found, lines.length > 0 ? lines : ['No run is active, and nothing is left behind.'])
}

export async function stopAll(flags: Flags): Promise<number> {
  const { stopped, removed, errors } = await stop(here(flags))
  const problems = errors.map((error) => error.problem)
  const lines = [...stopped.map((run) => `Stopped run ${run}.`), ...removed.map((what) => `Removed ${what}.`)]
  show(flags, { stopped, removed, errors: problems }, [
    ...lines,
    errors.length > 0 ? 'Not everything could be removed.' : 'Nothing is left.',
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
  const found = await survey(flags, here(flags))
  return show(flags, found, [
    `Machine: ${found.hostname}`,
    ...found.environments.map(({ name, source }) => `Environment: ${name} (${source})`),
    ...policyLines(found.policy),
    'Faults:',
    ...found.faults.map(({ type, allowed, available, detail }) => {
      const state = available ? (allowed ? 'ready' : 'forbidden') : 'lacking'
      return `  ${type.padEnd(18)} ${state.padEnd(10)} ${detail}`
    }),
  ])
}
