// What every format says in the same words. Nothing here is escaped yet.
import {
  EXIT_CODES,
  VERDICTS,
  type CheckRun,
  type CriterionResult,
  type ExperimentResult,
  type FaultResult,
  type MeasuredPhase,
  type Problem,
  type Result,
  type Verdict,
} from '../model/result.js'
import { formatDuration, formatPercent, formatValue, plural, type Unit } from '../schema/units.js'

export const NOTHING_RAN = 'Nothing ran: this is only a plan.'

export const isBad = (verdict: Verdict) => EXIT_CODES[verdict] !== 0
export const wasSkipped = ({ reason }: ExperimentResult) => reason.startsWith('Not run')
export const isFailure = (experiment: ExperimentResult) => isBad(experiment.verdict) && !wasSkipped(experiment)

/** What went wrong, then what that kept from running, then the rest. */
export function worstFirst(experiments: ExperimentResult[]): ExperimentResult[] {
  const rank = (one: ExperimentResult) => VERDICTS.indexOf(wasSkipped(one) ? 'inconclusive' : one.verdict)
  return experiments.toSorted((a, b) => rank(a) - rank(b) || Number(wasSkipped(a)) - Number(wasSkipped(b)))
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

export const join = (parts: (string | false | undefined)[], separator: string) => parts.filter(Boolean).join(separator)

/** JSON has no Infinity, so a result holds the largest number instead. */
export const isInfinite = (value: number) => Math.abs(value) >= Number.MAX_VALUE

export function figure(value: number | undefined, unit: Unit = 'number'): string {
  if (value === undefined) return ''
  return isInfinite(value) ? `${value < 0 ? '-' : ''}∞` : formatValue(value, unit)
}

export function span(interval: [number, number] | undefined, unit: Unit | undefined): string {
  const [low, high] = (interval ?? []).map((value) => figure(value, unit))
  return low === high ? '' : `${low} to ${high}`
}

export const position = ({ file, line, column }: Pick<Problem, 'file' | 'line' | 'column'>) =>
  file ? [file, line, line && column].filter(Boolean).join(':') : ''

function checkOutcome(run: CheckRun | undefined): string {
  if (run?.status === 'failed' && run.exit_code !== undefined) return `exit ${run.exit_code}`
  return run?.status.replace('_', ' ') ?? ''
}

export interface CriterionRow {
  criterion: CriterionResult
  /** The phase whose figure decided the criterion. */
  judged: MeasuredPhase
  cells: Record<MeasuredPhase, string>
  limit: string
  interval: string
  note: string
}

export function criterionRow(criterion: CriterionResult, experiment: ExperimentResult): CriterionRow {
  const { unit, source, operator, limit, status } = criterion
  const check = experiment.checks.find(({ name }) => name === criterion.check)
  const judged = criterion.metric === 'recovery_time' ? 'after' : (criterion.phase ?? 'during')
  const cell = (phase: MeasuredPhase) => {
    if (check) return phase === 'after' ? '' : checkOutcome(check[phase])
    return figure(phase === judged ? (criterion.observed ?? criterion[phase]) : criterion[phase], unit)
  }
  const picked = source && experiment.probes.length > 1 && !criterion.text.startsWith(source)
  const bound = limit === undefined ? '' : join([operator, figure(limit, unit)], ' ')
  return {
    criterion,
    judged,
    cells: { baseline: cell('baseline'), during: cell('during'), after: cell('after') },
    limit: criterion.check === undefined ? bound : 'exit 0',
    interval: span(criterion.interval, unit),
    note: join([criterion.note, picked && status !== 'met' && `Worst probe: ${source}.`], ' '),
  }
}

export const criterionRows = (experiment: ExperimentResult) =>
  experiment.criteria.filter(({ status }) => status !== 'manual').map((one) => criterionRow(one, experiment))

export const manualChecks = ({ criteria }: ExperimentResult) =>
  criteria.filter(({ status }) => status === 'manual').map(({ text }) => text)

export function checkRuns({ checks }: ExperimentResult) {
  return checks.flatMap((check) =>
    (['baseline', 'during'] as const).flatMap((phase) => {
      const run = check[phase]
      if (!run) return []
      const when = phase === 'baseline' ? 'without faults' : 'with faults'
      const title = `Check "${check.name}" ${when}: ${checkOutcome(run)} after ${formatDuration(run.duration)}`
      return { name: check.name, title, failed: run.status !== 'passed', output: run.output.trimEnd() }
    }),
  )
}

export const failedChecks = (experiment: ExperimentResult) =>
  checkRuns(experiment).filter(({ failed, output }) => failed && output)

export function lastLines(output: string): string {
  const end = output.split('\n').slice(-20).join('\n').slice(-3000)
  return end === output ? end : `…\n${end}`
}

export function faultState(fault: FaultResult): { status: 'met' | 'missed' | 'inconclusive'; text: string } {
  if (!fault.removed) return { status: 'missed', text: 'NOT REMOVED' }
  if (fault.landed) return { status: 'met', text: 'landed and removed' }
  return { status: 'inconclusive', text: fault.start === undefined ? 'not applied' : 'no evidence that it landed' }
}

export const faultRoute = ({ targets, mechanism }: FaultResult) =>
  join([targets.length > 0 && `on ${targets.join(', ')}`, mechanism && `via ${mechanism}`], ' ')

export function policyDecision({ policy }: ExperimentResult): string {
  const places = policy.environments.map(({ name, source }) => `${name} (${source})`).join(', ')
  const decision = join(
    [capital(policy.decision), policy.source && `by ${policy.source}`, places && `for ${places}`],
    ' ',
  )
  return join([`${decision}.`, policy.approvals.length > 0 && `Approved by ${policy.approvals.join(', ')}.`], ' ')
}

export function tally(experiments: ExperimentResult[]): string {
  const words = worstFirst(experiments).map((one) => (wasSkipped(one) ? 'not run' : one.verdict))
  return [...new Set(words)].map((word) => `${words.filter((other) => other === word).length} ${word}`).join(', ')
}

export function mttrChange({ comparison }: Result): string {
  const reduction = comparison?.mttr_reduction
  if (reduction === undefined) return ''
  return reduction === 0 ? 'unchanged' : `${reduction > 0 ? 'down' : 'up'} ${formatPercent(Math.abs(reduction))}`
}

/** The run in figures, a few words each. */
export function facts(result: Result): string[] {
  const { score, experiments, comparison } = result
  const was = comparison?.score === undefined ? '' : ` (was ${figure(comparison.score)})`
  return [
    score === null ? '' : `Score ${figure(score)}/100${was}`,
    mttrChange(result) && `MTTR ${mttrChange(result)}`,
    experiments.length > 1 ? `${plural(experiments.length, 'experiment')}: ${tally(experiments)}` : '',
    score === null ? '' : `took ${formatDuration(result.duration)}`,
  ].filter(Boolean)
}

export const earlierOutcome = ({ comparison }: Result, { name, file }: ExperimentResult) =>
  comparison?.experiments.find((earlier) => earlier.name === name && earlier.file === file)

/** Each verdict and criterion whose outcome differs from the earlier one. */
export function changes(result: Result): { name: string; change: string }[] {
  return worstFirst(result.experiments).flatMap((experiment) => {
    const earlier = earlierOutcome(result, experiment)
    if (!earlier || experiment.verdict === 'planned' || wasSkipped(experiment)) return []
    const criteria = experiment.criteria.map(({ text, status, observed, unit }) => {
      const old = earlier.criteria.find((other) => other.text === text)
      if (!old || old.status === status) return ''
      const known = old.observed !== undefined && observed !== undefined
      const figures = known ? ` (${figure(old.observed, unit)} → ${figure(observed, unit)})` : ''
      return `${text} was ${old.status}, now ${status}${figures}`
    })
    const verdict = earlier.verdict !== experiment.verdict && `${earlier.verdict} → ${experiment.verdict}`
    const change = join([verdict, ...criteria], '; ')
    return change ? { name: experiment.name, change } : []
  })
}
