// The status of each criterion, from a history.
import { judgedChecks, verifying, type Experiment } from '../model/experiment.js'
import { isSettled, slicesIn, spanOf, type History } from '../model/history.js'
import type { CriterionResult, MeasuredPhase } from '../model/result.js'
import { holds, limitOf, type Criterion, type Subject } from '../schema/criterion.js'
import { formatPercent, formatValue } from '../schema/units.js'
import { judgeCheck } from './checks.js'
import { blindShare, gaugeValue, isMeasured, samplesIn } from './gauges.js'
import { byPhase, rule, undecided, type Bounded } from './limits.js'
import type { Recovery } from './recovery/assess.js'
import { decisiveFirst, onRequests } from './request-criteria.js'
import { countFailures, ownRequests } from './requests.js'
import { faultWindows } from './windows.js'
import { judgeWrites } from './writes.js'

// A gauge that had no data for more of a phase than this may have had none just when it mattered.
const MOST_BLIND = 0.2

function onGauge(criterion: Criterion, subject: Subject & { kind: 'gauge' }, { gauges, phases: spans }: History) {
  const recording = gauges.find(({ gauge }) => gauge.name === subject.gauge)
  const samples = byPhase((phase) => (recording ? samplesIn(recording, spans, phase) : []))
  const valueIn = (phase: MeasuredPhase, limit: number) =>
    gaugeValue(
      samples[phase].filter(isMeasured),
      { operator: criterion.operator, bound: { plus: limit } },
      subject.statistic,
      recording?.gauge.counter,
    )
  // For ==, the worst sample is the farthest from the limit, and a relative limit needs the baseline first.
  const baseline = valueIn('baseline', criterion.bound.plus)
  const values = { ...byPhase((phase) => valueIn(phase, limitOf(criterion, baseline ?? 0))), baseline }
  const exact = (value?: number): Bounded | undefined =>
    value === undefined ? undefined : { value, interval: [value, value] }
  const common = { source: subject.gauge, ...values, observed: values[criterion.phase] }
  const taken = samples[criterion.phase]
  const span = spans.find(({ name }) => name === criterion.phase)
  if (!span) return { ...common, ...undecided(`the run had no ${criterion.phase} phase`) }
  const cause =
    taken.findLast((sample) => !isMeasured(sample))?.error ??
    `no sample is from the ${criterion.phase} phase itself: it must outlast the lag and the scrape interval`
  const observed = exact(common.observed)
  if (!observed) return { ...common, ...undecided(cause) }
  // A pool makes no connections while all is well.
  if (recording?.gauge.rate && baseline === 0 && criterion.bound.times !== undefined && criterion.bound.plus === 0) {
    const note = 'there were none in the baseline'
    if (observed.value === 0 && criterion.operator.startsWith('<'))
      return { ...common, status: 'met' as const, note: `${note} either` }
    const hint = `Write a limit of its own, such as "${subject.gauge} < 10", or "${subject.gauge} < baseline + 10".`
    return { ...common, ...undecided(`${note}, so a multiple of that says nothing`, hint) }
  }
  const ruling = rule(criterion, observed, exact(values.baseline), 0)
  const blind = blindShare(taken, span.end)
  const gaps = ruling.status === 'met' && blind > MOST_BLIND
  return {
    ...common,
    ...ruling,
    ...(gaps && undecided(`there was no data for ${formatPercent(blind)} of the time: ${cause}`)),
  }
}

function onRecovery({ operator, bound }: Criterion, probe: string | undefined, recovery: Recovery | undefined) {
  const observed = probe === undefined ? recovery?.time : recovery?.times.get(probe)
  const common = { source: probe, metric: 'recovery_time', limit: bound.plus }
  if (observed === undefined) return { ...common, ...undecided('recovery was not measured') }
  if (observed === Infinity) return { ...common, status: 'missed' as const, note: 'it did not recover' }
  if (holds(observed, operator, bound.plus)) return { ...common, observed, status: 'met' as const }
  const standings = recovery?.standings.filter((one) => (probe ?? one.probe) === one.probe) ?? []
  const [slowest] = standings.sort((a, b) => b.start - a.start)
  const note = observed > 0 && slowest?.problem ? `the last sign of trouble: ${slowest.problem}` : undefined
  return { ...common, observed, status: 'missed' as const, note }
}

export interface Observations {
  experiment: Experiment
  history: History
  recovery?: Recovery
}

/** `phase` is for asking whether the baseline would meet a request criterion. */
export function judgeCriterion(
  criterion: Criterion,
  { experiment, history, recovery }: Observations,
  phase: MeasuredPhase = criterion.phase,
): CriterionResult {
  const { text, subject, unit, operator, bound } = criterion
  const limit = bound.times === undefined ? bound.plus : undefined
  const common = { text, unit, operator, phase: criterion.phase, limit }
  if (subject.kind === 'gauge') return { ...common, ...onGauge(criterion, subject, history) }
  if (subject.metric === 'recovery_time') return { ...common, ...onRecovery(criterion, subject.probe, recovery) }
  const [worst] = ownRequests(experiment, history)
    .filter(({ probe }) => (subject.probe ?? probe.name) === probe.name)
    .map((request) => onRequests({ ...criterion, subject }, { experiment, history, request }, phase))
    .sort(decisiveFirst(criterion))
  const shared = subject.probe === undefined && limit !== undefined
  return { ...common, shared, ...(worst ?? undecided('no request was measured')) }
}

/** Part of a phase can show that a criterion is missed, but not that it is met. */
function isWhole({ subject, phase }: Criterion, { history, recovery }: Observations): boolean {
  const ofRecovery = subject.kind === 'request' && subject.metric === 'recovery_time'
  if (ofRecovery || phase === 'after') return recovery?.state === 'done'
  const during = spanOf(history, 'during')
  return Boolean(during?.whole && isSettled(history, during.end))
}

export function judgeCriteria(seen: Observations): CriterionResult[] {
  const { experiment, history } = seen
  const criteria = experiment.success_criteria.map((criterion): CriterionResult => {
    if (!criterion.subject) return { text: criterion.text, status: 'manual' }
    const result = judgeCriterion(criterion, seen)
    return result.status === 'met' && !isWhole(criterion, seen)
      ? { ...result, ...undecided('the run ended early') }
      : result
  })
  const writes = verifying(experiment).map(({ name }) => judgeWrites(name, history))
  return [...criteria, ...writes, ...judgedChecks(experiment).map((check) => judgeCheck(check, history))]
}

/** What was observed, for a reason: "84% on api; 60 × status 502, 24 × timed out". */
export function describeObserved(
  criterion: CriterionResult,
  history: History,
  phase = criterion.phase as MeasuredPhase,
): string {
  const { observed, unit = 'number', source, metric = '', note, thin } = criterion
  const request = history.requests.find(({ probe }) => probe.name === source)
  const period = faultWindows(history).find(({ fault }) => fault === criterion.window) ?? spanOf(history, phase)
  const failures = request && metric !== 'recovery_time' && countFailures(request, slicesIn(request.slices, period))
  const value = observed !== undefined && `${formatValue(observed, unit)}${source ? ` on ${source}` : ''}`
  return [value, failures, !thin && note].filter(Boolean).join('; ')
}
