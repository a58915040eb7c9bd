// Recordings in, the status of each criterion out.
import { holds, limitOf, quantileOf, type Criterion, type Subject } from '../schema/criterion.js'
import type { Recording, RequestRecording } from '../model/histogram.js'
import { MEASURED_PHASES, type CheckRun, type CriterionResult, type MeasuredPhase } from '../model/result.js'
import { formatDuration, formatPercent, plural } from '../schema/units.js'
import { estimate, type Estimate } from './estimate.js'
import { blindShare, gaugeValue, isMeasured, samplesIn } from './gauges.js'

export interface Observations extends Recording {
  noiseFloor: number
  /** By probe, and for the whole service under `undefined`. Infinity when it did not recover; empty if never tried. */
  recovery: Map<string | undefined, number>
}

type Ruling = Pick<CriterionResult, 'status' | 'limit' | 'note'>
type Bounded = Pick<Estimate, 'value' | 'interval'>

const SEVERITY: CriterionResult['status'][] = ['missed', 'inconclusive', 'met']
// A gauge that had no data for more of a phase than this may have had none just when it mattered.
const MOST_BLIND = 0.2
const LEAST_TAIL = 5

const noData = (note: string): Ruling => ({ status: 'inconclusive', note })

function rule(criterion: Criterion, observed: Bounded, baseline: Bounded | undefined, noiseFloor: number): Ruling {
  const { operator, bound, unit } = criterion
  if (bound.times === undefined) {
    return { status: holds(observed.value, operator, bound.plus) ? 'met' : 'missed', limit: bound.plus }
  }
  if (!baseline) return noData('there is no data for the baseline')
  const limit = limitOf(criterion, baseline.value)
  const [low, high] = baseline.interval
  /** How far a value is on the wrong side of a bound. */
  const excess = (value: number, against: number) =>
    operator === '==' ? Math.abs(value - against) : (value - against) * (operator.startsWith('<') ? 1 : -1)
  const [strict, lenient] = operator.startsWith('>') ? [high, low] : [low, high]
  const unsteady = low >= 0 && high > 2 * low && operator !== '=='
  const over = excess(observed.value, unsteady ? limitOf(criterion, strict) : limit)
  if (over <= 0) return { status: 'met', limit }
  if (unit === 'ms' && over < noiseFloor) {
    return {
      status: 'met',
      limit,
      note: `past the limit by less than the noise floor of ${formatDuration(noiseFloor)}`,
    }
  }
  const clear =
    operator === '=='
      ? observed.interval[0] > limitOf(criterion, high) || observed.interval[1] < limitOf(criterion, low)
      : observed.interval.every((end) => excess(end, limitOf(criterion, lenient)) > 0)
  if (clear) return { status: 'missed', limit }
  const why =
    excess(observed.value, limit) > 0 ? 'past the limit, but within the noise' : 'the baseline is too unsteady to tell'
  return {
    status: 'inconclusive',
    limit,
    note: `${why}: lengthen \`baseline\` and \`duration\`, or raise the probe's rate`,
  }
}

const byPhase = <T>(value: (phase: MeasuredPhase) => T) =>
  Object.fromEntries(MEASURED_PHASES.map((phase) => [phase, value(phase)])) as Record<MeasuredPhase, T>

function onRequests(
  criterion: Criterion,
  metric: string,
  { probe, phases }: RequestRecording,
  phase: MeasuredPhase,
  noiseFloor: number,
) {
  const estimates = byPhase((name) => estimate(metric, phases[name]?.blocks, probe.rate))
  const observed = estimates[phase]
  const common = { source: probe.name, metric, ...byPhase((name) => estimates[name]?.value) }
  if (!observed) return { ...common, ...noData(`no request was measured in the ${phase} phase`) }
  let ruling = rule(criterion, observed, estimates.baseline, noiseFloor)
  if (ruling.status === 'met' && criterion.unit === 'ms' && observed.errors === observed.samples) {
    ruling = { ...ruling, ...noData('every request failed, so their latency says nothing') }
  }
  if (ruling.status === 'met' && criterion.unit === 'ms' && observed.value >= probe.timeout) {
    const note = `requests were given up after ${formatDuration(probe.timeout)}: raise the probe's \`timeout\` above the limit`
    if (criterion.operator.startsWith('<')) ruling = { ...ruling, ...noData(note) }
  }
  const tail = quantileOf(metric) ?? (criterion.unit === 'fraction' ? (ruling.limit ?? 0) : 0)
  const thin = tail > 0 && tail < 1 && observed.samples * Math.min(tail, 1 - tail) < LEAST_TAIL
  const note = ruling.note ?? (thin ? `thin: only ${plural(observed.samples, 'request')}` : undefined)
  return { ...common, ...ruling, note, observed: observed.value, interval: observed.interval }
}

function onGauge(criterion: Criterion, subject: Subject & { kind: 'gauge' }, { gauges, spans }: Observations) {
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
  const cause =
    taken.findLast((sample) => !isMeasured(sample))?.error ??
    `no sample is from the ${criterion.phase} phase itself: it must outlast the lag and the scrape interval`
  const observed = exact(common.observed)
  if (!observed) return { ...common, ...noData(cause) }
  const ruling = rule(criterion, observed, exact(values.baseline), 0)
  const blind = blindShare(taken, spans.find(({ name }) => name === criterion.phase)?.end ?? 0)
  const gaps = ruling.status === 'met' && blind > MOST_BLIND
  return {
    ...common,
    ...ruling,
    ...(gaps && noData(`there was no data for ${formatPercent(blind)} of the time: ${cause}`)),
  }
}

function onRecovery({ operator, bound }: Criterion, probe: string | undefined, { recovery }: Observations) {
  const observed = recovery.get(probe)
  const common = { source: probe, metric: 'recovery_time', limit: bound.plus }
  if (observed === undefined) return { ...common, ...noData('recovery was not measured') }
  if (observed === Infinity) return { ...common, status: 'missed' as const, note: 'it did not recover' }
  return { ...common, observed, status: holds(observed, operator, bound.plus) ? ('met' as const) : ('missed' as const) }
}

/** `phase` is for asking whether the baseline would meet a request criterion. */
export function judgeCriterion(
  criterion: Criterion,
  seen: Observations,
  phase: MeasuredPhase = criterion.phase,
): CriterionResult {
  const { text, subject, unit, operator, bound } = criterion
  const common = {
    text,
    unit,
    operator,
    phase: criterion.phase,
    limit: bound.times === undefined ? bound.plus : undefined,
  }
  if (subject.kind === 'gauge') return { ...common, ...onGauge(criterion, subject, seen) }
  if (subject.metric === 'recovery_time') return { ...common, ...onRecovery(criterion, subject.probe, seen) }
  const sign = operator.startsWith('>') ? 1 : -1
  const [worst] = seen.requests
    .filter(({ probe }) => (subject.probe ?? probe.name) === probe.name)
    .map((recording): CriterionResult => ({
      ...common,
      ...onRequests(criterion, subject.metric, recording, phase, seen.noiseFloor),
    }))
    .sort(
      (a, b) =>
        SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) || sign * ((a.observed ?? 0) - (b.observed ?? 0)),
    )
  return worst ?? { ...common, ...noData('no request was measured') }
}

export function describeCheck(run: CheckRun): string {
  return {
    passed: 'passed',
    failed: `exited with status ${run.exit_code}`,
    timed_out: `was still running after ${formatDuration(run.duration)}`,
    not_started: `could not start (status ${run.exit_code})`,
    interrupted: 'was interrupted',
  }[run.status]
}

export function judgeCheck(name: string, run: CheckRun | undefined): CriterionResult {
  const common = { text: name, check: name }
  if (!run) return { ...common, ...noData('it did not run with the faults') }
  if (run.status === 'passed') return { ...common, status: 'met' }
  const status = run.status === 'failed' || run.status === 'timed_out' ? 'missed' : 'inconclusive'
  return { ...common, status, note: `it ${describeCheck(run)}` }
}
