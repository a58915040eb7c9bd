// An experiment's result, built once from as far as the experiment got.
import { runsOf } from '../judge/checks.js'
import { otherErrors, type Judgement } from '../judge/judge.js'
import { byPhase } from '../judge/limits.js'
import { crashOf } from '../judge/obligations/alive.js'
import { landingOf } from '../judge/obligations/landed.js'
import { summariseGauge, summariseProbes } from '../judge/summary.js'
import { ChaosError } from '../model/errors.js'
import { judgedChecks, readBackText, verifying, type Experiment } from '../model/experiment.js'
import type { History, ProcessHistory } from '../model/history.js'
import { identityOf } from '../model/policy.js'
import type { CriterionResult, ExperimentResult, ProcessResult } from '../model/result.js'
import { worst, type Verdict } from '../model/verdict.js'
import { lastLinesOf } from '../runtime/output.js'
import { Authorizer, type Decision } from './authorize/authorizer.js'
import { describeFault, type PlannedFault } from './plan/plan.js'
import type { Request } from './request.js'

export type Measured = ReturnType<typeof measure> & Pick<ExperimentResult, 'scan' | 'breaking_point' | 'shared_stage'>

/** What is known so far. Each part is absent if the experiment ended before it. */
export interface Progress {
  decision?: Decision
  planned?: PlannedFault[]
  provision?: ExperimentResult['provision']
  measured?: Measured
  /** The warnings that have been emitted already. */
  warnings: string[]
}

/** What running an experiment adds. A range or a scan replaces `planned` with the faults that it reports on. */
export type Outcome = Pick<Progress, 'measured' | 'planned'>

export function processResult(process: ProcessHistory, history: History, log: string | undefined): ProcessResult {
  const { name, kind, exits, restarts, output } = process
  const crash = crashOf(process, history)
  const exit = crash ?? exits.at(-1)
  return {
    name,
    kind,
    exit_code: exit?.code,
    ended_at: exit?.time,
    exits: exits.map(({ time }) => time),
    restarts: restarts.length,
    crashed: crash !== undefined,
    error: crash?.error,
    output: crash?.excerpt || lastLinesOf(output),
    log,
  }
}

export function checkResult(name: string, history: History): ExperimentResult['checks'][number] {
  const runs = byPhase((phase) => {
    const run = runsOf(history, name, phase).at(-1)
    return run && { status: run.status, exit_code: run.exit_code, duration: run.end - run.start, output: run.output }
  })
  return { name, ...runs }
}

/** The parts of a result that come from a trial. `logs` has a file for each process. */
export function measure(history: History, { recoveryTimes, ...judgement }: Judgement, logs: (string | undefined)[]) {
  const checks = judgement.criteria.flatMap(({ check }) => check ?? [])
  return {
    ...judgement,
    faults: history.faults.map((fault) => ({
      ...landingOf(fault),
      removed: fault.undo === 'done',
      ...(fault.window && { start: fault.beganAt, end: fault.removedAt }),
    })),
    phases: history.phases.map(({ name, start, end }) => ({ name, start, end })),
    probes: summariseProbes(history, recoveryTimes),
    metrics: history.gauges.map((gauge) => summariseGauge(gauge, history.phases)),
    checks: checks.map((name) => checkResult(name, history)),
    processes: history.processes.map((process, index) => processResult(process, history, logs[index])),
  }
}

/** The verdict of an experiment that had no trial. */
function untried({ mode }: Request, { scan }: Experiment, decision: Decision | undefined, errors: ChaosError[]) {
  const [violation, ...others] = decision?.violations ?? []
  const verdict = worst([violation ? 'blocked' : 'planned', ...errors.map((error) => error.verdict)])
  const interruptions = errors.map((error) => error.interruption)
  const chief = interruptions.find((error) => error.verdict === verdict)
  const ready = scan
    ? 'The policy allows a scan, and will judge each trial once its dependency is found.'
    : 'The policy allows it and its targets are ready.'
  const allowed = mode === 'authorize' ? 'The policy allows it.' : `${ready} Nothing was run.`
  const refused = violation && violation.message + (others.length > 0 ? ` (and ${others.length} more)` : '')
  return {
    verdict,
    reason: chief?.message ?? refused ?? allowed,
    error: chief && { message: chief.message, hint: chief.hint, kind: chief.kind },
    warnings: otherErrors(interruptions, chief),
  }
}

function unmeasured(experiment: Experiment) {
  const criteria: CriterionResult[] = [
    ...(experiment.range?.required ? [{ text: experiment.range.required.text, status: 'inconclusive' as const }] : []),
    ...experiment.success_criteria.map(({ text, subject }) => ({
      text,
      status: subject ? ('inconclusive' as const) : ('manual' as const),
    })),
    ...verifying(experiment).map(({ name }) => ({
      text: readBackText(name),
      verify: name,
      status: 'inconclusive' as const,
    })),
    ...judgedChecks(experiment).map(({ name }) => ({ text: name, check: name, status: 'inconclusive' as const })),
  ]
  return { phases: [], probes: [], metrics: [], checks: [], processes: [], criteria }
}

/** `errors` decide only if there was no trial. A trial's history holds its own. */
export function resultOf(
  experiment: Experiment,
  { request, authorizer }: { request: Request; authorizer: Authorizer },
  { decision, planned, provision, measured, warnings }: Progress,
  errors: ChaosError[],
): ExperimentResult {
  const { name, file, line, description, target } = experiment
  const { source, digest } = identityOf(authorizer.policy)
  const faults = (planned ?? experiment.faults.map((fault) => ({ fault, sitePlans: [] }))).map(describeFault)
  const outcome = measured ?? { ...untried(request, experiment, decision, errors), ...unmeasured(experiment) }
  return {
    name,
    file,
    line,
    description,
    environment: decision?.environment ?? request.environment ?? target.environment ?? 'unknown',
    ...outcome,
    policy: decision?.policy ?? { source, digest, decision: 'undecided', environments: [], approvals: [], pending: [] },
    violations: decision?.violations ?? [],
    provision,
    faults: faults.map((fault, index) => ({ ...fault, ...measured?.faults[index] })),
    warnings: [...warnings, ...outcome.warnings],
  }
}

export const skipped = (result: ExperimentResult, verdict: Verdict, why: string): ExperimentResult => ({
  ...result,
  verdict,
  reason: `Not run, because ${why}.`,
  skipped: true,
  faults: [],
  criteria: [],
})
