// One experiment: authorize, plan, authorize again, execute.
import type { Audit } from '../audit/log.js'
import { NOTHING_CHECKABLE } from '../judge/verdict.js'
import { asChaosError, type ChaosError } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { Surroundings } from '../model/probe.js'
import { worst, type ExperimentResult } from '../model/result.js'
import type { Secrets } from '../model/secrets.js'
import { podLock } from '../model/target.js'
import { unlessAborted } from '../model/wait.js'
import { schedule } from '../probes/scheduler.js'
import type { Journal } from '../targets/journal.js'
import { launch } from '../service/script.js'
import { Sites } from '../targets/sites.js'
import { Ending } from './ending.js'
import { execute } from './execute.js'
import type { Decision, Gate } from './authorize/authorizer.js'
import { describeFault, locate, planFaults, podsOf, rigFaults, type PlannedFault, type Planning } from './plan.js'
import { declaredReach, plannedReach } from './reach.js'
import type { Request, World } from './request.js'
import { assertPodsFree, watchPolicy } from './safeguards.js'

export interface Suite {
  run: string
  startedAt: number
  request: Request
  world: World
  gate: Gate
  audit: Audit
  secrets: Secrets
  /** Absent unless faults are to be applied. */
  journal?: Journal
  nextTag: () => string
}

function blank(experiment: Experiment, { gate: { policy }, request }: Suite): ExperimentResult {
  const { name, file, line, description, faults, success_criteria, checks } = experiment
  const unapplied = {
    targets: [],
    mechanism: '',
    commands: [],
    undo: [],
    landed: false,
    removed: true,
    evidence: '',
  }
  return {
    name,
    file,
    line,
    description,
    environment: request.environment ?? experiment.target.environment ?? 'unknown',
    verdict: 'planned',
    reason:
      request.mode === 'authorize'
        ? 'The policy allows it.'
        : 'The policy allows it and its targets are ready. Nothing was run.',
    policy: {
      source: policy.source,
      digest: policy.digest,
      decision: 'undecided',
      environments: [],
      approvals: [],
      pending: [],
    },
    violations: [],
    faults: faults.map(({ type, summary }) => ({ type, summary, ...unapplied })),
    phases: [],
    probes: [],
    metrics: [],
    checks: [],
    criteria: [
      ...success_criteria.map(({ text, subject }) => ({
        text,
        status: subject ? ('inconclusive' as const) : ('manual' as const),
      })),
      ...checks.map((check) => ({ text: check.name, check: check.name, status: 'inconclusive' as const })),
    ],
    warnings: [],
  }
}

/** Records the policy's decision in the result, and says whether the experiment may go on. */
function allowed(result: ExperimentResult, { environment, violations, policy }: Decision): boolean {
  Object.assign(result, { environment, violations, policy })
  const [first] = violations
  const more = violations.length > 1 ? ` (and ${violations.length - 1} more)` : ''
  if (first) Object.assign(result, { verdict: 'blocked', reason: first.message + more })
  return !first
}

function recordErrors(result: ExperimentResult, errors: ChaosError[]): void {
  const verdict = worst([result.verdict, ...errors.map((error) => error.verdict)])
  const chief = errors.find((error) => error.verdict === verdict)
  if (chief) Object.assign(result, { verdict, reason: chief.message, error: chief.problem })
  // Each of these may hold a command that somebody has to run.
  const others = errors.filter((error) => error !== chief && error.verdict === 'error')
  result.warnings.push(...others.map(({ message, hint }) => `${message} ${hint}`))
}

/** The policy's answer from the file alone. The verdict is `planned` if it allows the experiment. */
export async function authorizeExperiment(
  experiment: Experiment,
  suite: Suite,
  sites: Sites,
): Promise<ExperimentResult> {
  const result = blank(experiment, suite)
  const decide = async () =>
    allowed(result, await suite.gate.decide(experiment, await declaredReach(experiment, sites)))
  await unlessAborted(decide(), suite.world.signal).catch((error: unknown) =>
    recordErrors(result, [asChaosError(error)]),
  )
  return result
}

export async function runExperiment(experiment: Experiment, suite: Suite): Promise<ExperimentResult> {
  const { request, world, gate, journal, secrets } = suite
  const result = blank(experiment, suite)
  const ending = new Ending(world.signal)
  const sites = new Sites({ ...world, journal, onLost: ending.end })
  const { cwd, env, emit } = world
  const surroundings: Surroundings = {
    cwd,
    env,
    monitoringUrl: request.monitoringUrl,
    launch: (script) => launch(script, world),
  }
  const warn = (message: string) => (result.warnings.push(message), emit({ type: 'warning', message }))
  const startLoad: Planning['startLoad'] = async (name, rate) => {
    const probe = experiment.probes.find((candidate) => candidate.name === name)
    if (probe?.kind !== 'request') throw new Error(`no probe ${name}`)
    return schedule({ rate, timeout: probe.timeout }, await probe.open(surroundings), () => performance.now())
  }

  async function prepare() {
    const declared = await declaredReach(experiment, sites)
    const first = await gate.decide(experiment, declared)
    ending.signal.throwIfAborted()
    if (!allowed(result, first)) return undefined
    const keptCores = Math.max(...first.rules.map((own) => own.experiment_safety?.cpu_stress?.min_available_cores ?? 0))
    const early = experiment.background.length > 0
    const planning = {
      run: suite.run,
      nextTag: suite.nextTag,
      keptCores,
      early,
      inWorkflow: world.workflow !== undefined,
      startLoad,
    }
    const planned = await planFaults(await locate(experiment, sites), planning)
    const aliases = planned.flatMap(({ placed }) =>
      placed.flatMap(({ site }) => (site.kind === 'ssh' ? site.names : [])),
    )
    const second = await gate.decide(experiment, plannedReach(declared, planned), aliases)
    ending.signal.throwIfAborted()
    result.faults = planned.map(describeFault)
    if (!allowed(result, second)) return undefined
    await journal?.lock(experiment.name, locksOf(planned))
    if (journal) await assertPodsFree(planned)
    await rigFaults(planned, planning)
    ending.signal.throwIfAborted()
    result.faults = planned.map(describeFault)
    return { planned, planning, rules: second.rules }
  }

  try {
    emit({ type: 'phase', phase: 'preflight' })
    if (result.criteria.every(({ status }) => status === 'manual'))
      warn(`${NOTHING_CHECKABLE} As it stands, it cannot pass.`)
    const prepared = await unlessAborted(prepare(), ending.signal)
    suite.audit.decision(secrets.hide(result), secrets.hide(experiment.document), journal ? 'run' : 'plan')
    if (prepared && journal) {
      watchPolicy(prepared.rules, suite.startedAt, world, ending)
      Object.assign(result, await execute({ ...prepared, experiment, ending, surroundings, emit, warn }))
    }
  } catch (error) {
    ending.end(error)
  }
  const shown = result.warnings.length
  recordErrors(result, ending.errors)
  for (const message of result.warnings.slice(shown)) emit({ type: 'warning', message })
  ending.close()
  await sites.close()
  return result
}

const locksOf = (planned: PlannedFault[]) =>
  planned.flatMap(({ placed }) =>
    placed.flatMap((entry) => {
      const { site } = entry
      return site.kind === 'kubernetes' ? podsOf(entry).map((pod) => podLock(site.context, pod)) : site.locks
    }),
  )
