// What every format says about an experiment, in the same words. Nothing here is escaped yet.
import { FLAWS } from '../model/probe.js'
import {
  CONFIRMATION,
  MEASURED_PHASES,
  type CheckRun,
  type CriterionResult,
  type ExperimentResult,
  type FaultResult,
  type MeasuredPhase,
  type ProbeResult,
  type Problem,
} from '../model/result.js'
import { countedVerdict } from '../model/exit-code.js'
import { EXIT_CODES, type Verdict } from '../model/verdict.js'
import { formatDuration, formatValue, type Unit } from '../schema/units.js'

export const NOTHING_RAN = 'Nothing ran: this is only a plan.'

export const isBad = (verdict: Verdict) => EXIT_CODES[verdict] !== 0
export const isKnown = ({ known_failure }: ExperimentResult) => known_failure?.covers === true
export const isFailure = (experiment: ExperimentResult) => isBad(countedVerdict(experiment)) && !experiment.skipped

/** The verdict as a report words it. */
export function standing(experiment: ExperimentResult) {
  if (experiment.skipped) return 'not run'
  return isKnown(experiment) ? 'known failure' : experiment.verdict
}

export function knownNote({ known_failure: known }: ExperimentResult): string {
  if (!known?.covers) return ''
  const until = known.until ? ` until ${known.until}` : ''
  return `Known${until}: ${known.reason.replace(/\.?$/, '.')}`
}

/** Such as "2 failed, 1 passed", in the order in which the words first appear. */
export const countWords = (words: string[]) =>
  [...new Set(words)].map((word) => `${countOf(word, words)} ${word}`).join(', ')

const countOf = (word: string, words: string[]) => words.filter((other) => other === word).length

function agreement({ repeats = [] }: ExperimentResult): string {
  if (repeats.length < 2) return ''
  const most = Math.max(...repeats.map((verdict) => countOf(verdict, repeats)))
  if (most === repeats.length) return `All ${repeats.length} runs agreed.`
  return `Only ${most} of ${repeats.length} runs agreed: ${countWords(repeats)}.`
}

const sharedStart = (experiment: ExperimentResult) =>
  experiment.shared_stage && standing(experiment) === 'failed'
    ? 'The service had been running since an earlier experiment; `isolated: true` starts it anew.'
    : ''

/** The sentences that follow an experiment's reason in every report. */
export const remarks = (experiment: ExperimentResult) =>
  join([knownNote(experiment), agreement(experiment), sharedStart(experiment)], ' ')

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

function windowNote({ window, during, unit }: CriterionResult): string {
  if (window === undefined) return ''
  return join(
    [`measured under "${window}"`, during !== undefined && `${figure(during, unit)} over the whole phase`],
    '; ',
  )
}

function intactWrites(writes: NonNullable<ProbeResult['verify']>): string {
  const flawed = FLAWS.reduce((total, flaw) => total + writes[flaw], 0)
  return `${writes.read - flawed} of ${writes.read}`
}

export function criterionRow(criterion: CriterionResult, experiment: ExperimentResult): CriterionRow {
  const { unit, source, operator, limit, status } = criterion
  const check = experiment.checks.find(({ name }) => name === criterion.check)
  const writes = experiment.probes.find(({ name }) => name === criterion.verify)?.verify
  const judged = criterion.metric === 'recovery_time' ? 'after' : (criterion.phase ?? 'during')
  const cell = (phase: MeasuredPhase) => {
    if (check) return checkOutcome(check[phase])
    if (writes) return phase === 'after' ? intactWrites(writes) : ''
    return figure(phase === judged ? (criterion.observed ?? criterion[phase]) : criterion[phase], unit)
  }
  const isWorstOfSeveral = source && experiment.probes.length > 1 && !criterion.text.startsWith(source)
  const bound = limit === undefined ? '' : join([operator, figure(limit, unit)], ' ')
  // The criterion that gave the experiment its error needs no note: the reason and hint above it say the same.
  const said = criterion.hint !== undefined && criterion.hint === experiment.error?.hint
  const remark = criterion.note ?? (criterion.thin && 'too few requests for a firm figure')
  const note = !said && join([remark, criterion.hint], '. ')
  return {
    criterion,
    judged,
    cells: { baseline: cell('baseline'), during: cell('during'), after: cell('after') },
    limit: criterion.check === undefined ? bound : 'exit 0',
    interval: span(criterion.interval, unit),
    note: join([windowNote(criterion), note, isWorstOfSeveral && status !== 'met' && `worst probe: ${source}`], '; '),
  }
}

export const criterionRows = (experiment: ExperimentResult) =>
  experiment.criteria.filter(({ status }) => status !== 'manual').map((one) => criterionRow(one, experiment))

export const manualChecks = ({ criteria }: ExperimentResult) =>
  criteria.filter(({ status }) => status === 'manual').map(({ text }) => text)

const CHECK_TIMES = { baseline: 'without faults', during: 'with faults', after: 'once the faults were gone' }

export function checkRuns({ checks }: ExperimentResult) {
  return checks.flatMap((check) =>
    MEASURED_PHASES.flatMap((phase) => {
      const run = check[phase]
      if (!run) return []
      const title = `Check "${check.name}" ${CHECK_TIMES[phase]}: ${checkOutcome(run)} after ${formatDuration(run.duration)}`
      return { name: check.name, title, failed: run.status !== 'passed', output: run.output.trimEnd() }
    }),
  )
}

export const failedChecks = (experiment: ExperimentResult) =>
  checkRuns(experiment).filter(({ failed, output }) => failed && output)

export function tailOf(output: string): string {
  const end = output.split('\n').slice(-20).join('\n').slice(-3000)
  return end === output ? end : `…\n${end}`
}

export function faultState(fault: FaultResult): { status: 'met' | 'missed' | 'inconclusive'; text: string } {
  if (!fault.removed) return { status: 'missed', text: 'NOT REMOVED' }
  if (fault.landed) return { status: 'met', text: 'landed and removed' }
  const text = fault.start === undefined ? 'not applied' : 'too little evidence that it was in effect'
  return { status: 'inconclusive', text }
}

export const faultRoute = ({ targets, mechanism }: FaultResult) =>
  join([targets.length > 0 && `on ${targets.join(', ')}`, mechanism && `via ${mechanism}`], ' ')

export const lacksOnlyConfirmation = ({ violations }: ExperimentResult) =>
  violations.length > 0 && violations.every(({ type }) => type === CONFIRMATION)

export function policyDecision(experiment: ExperimentResult): string {
  const { policy } = experiment
  const said = lacksOnlyConfirmation(experiment) ? 'Allowed, once confirmed,' : capital(policy.decision)
  const places = policy.environments.map(({ name, source }) => `${name} (${source})`).join(', ')
  const decision = join([said, policy.source && `by ${policy.source}`, places && `for ${places}`], ' ')
  return join([`${decision}.`, policy.approvals.length > 0 && `Approved by ${policy.approvals.join(', ')}.`], ' ')
}

/** Each dependency's calls and new connections, as "stock.calls: 20/s baseline, 80/s during, 20/s after". */
export const dependencyRates = ({ metrics }: ExperimentResult) =>
  metrics.flatMap((metric) => {
    const phases = MEASURED_PHASES.flatMap((phase) =>
      metric[phase] ? `${figure(metric[phase].avg, metric.unit)} ${phase}` : [],
    )
    return metric.unit === 'per_second' && phases.length > 0 ? `${metric.name}: ${phases.join(', ')}` : []
  })
