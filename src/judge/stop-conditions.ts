// Whether a stop condition or one of the policy's guardrails fires on the history so far.
import { ChaosError } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import { countSlow, joined } from '../model/histogram.js'
import { slicesIn, spanOf, type GaugeSample, type History, type RequestHistory, type Slice } from '../model/history.js'
import type { StopCondition } from '../model/policy.js'
import { criteriaOn, holds, isAboutLatency, quantileOf, type Subject } from '../schema/criterion.js'
import { formatDuration, formatValue, plural } from '../schema/units.js'
import { unfit } from './baseline.js'
import { valueOf } from './estimate.js'
import { gaugeValue, isMeasured, samplesIn } from './gauges.js'
import { liveLimit, toleratedShare } from './limits.js'
import { countFailures, total } from './requests.js'
import { binomialTail, standardError } from './statistics.js'

const WINDOW = 5000
const TAIL = 0.001
// The normal deviate with that tail.
const Z_TAIL = 3.09
const LEAST_SILENCE = 1000
const LEAST_GAP = 3000

type Sighting = { seen: string } | { lost: string } | undefined

export interface Traffic {
  /** From the baseline on. */
  slices: Slice[]
  now: number
  rate: number
  /** With no answer at all for this long, the requests in flight are hanging. */
  silence: number
}

/** Those with a request that is in flight, or that ended within the window. */
const recent = (slices: Slice[], now: number) =>
  slices.filter(({ pending, end, max }) => pending > 0 || end + max > now - WINDOW)

/** What was seen, in words, if the condition fires at this limit. */
export function firedBy({ criterion, firesWhen }: StopCondition, metric: string, limit: number, traffic: Traffic) {
  const { now, rate, silence } = traffic
  const fires = (value: number) => holds(value, criterion.operator, limit) === firesWhen
  const slices = recent(traffic.slices, now)
  const lately = `in the last ${formatDuration(WINDOW)}`
  const settled = total(slices, ({ count }) => count)
  if (isAboutLatency(metric)) {
    // A request in flight counts once it is certain to be too slow.
    const overdue = slices.filter(({ pending, end }) => pending > 0 && fires(now - end))
    const waiting = (power: number) => total(overdue, ({ pending, end }) => pending * (now - end) ** power)
    const n = settled + waiting(0)
    const slow = total(slices, (slice) => countSlow(slice, fires)) + waiting(0)
    const seen = `${slow} of ${plural(n, 'request')} ${lately} took over ${formatDuration(limit)}`
    if (metric !== 'latency_avg') return binomialTail(slow, n, 1 - (quantileOf(metric) ?? 1)) < TAIL ? seen : undefined
    const sum = total(slices, (slice) => slice.sum) + waiting(1)
    const squares = total(slices, (slice) => slice.squares) + waiting(2)
    return n > 2 && fires(sum / n - Z_TAIL * standardError(sum, squares, n)) ? seen : undefined
  }

  const oldest = slices.find(({ pending }) => pending > 0)?.start ?? now
  const lastAnswer = Math.max(oldest, ...slices.map((slice) => slice.lastAnswer))
  const hanging = now - lastAnswer >= silence ? total(slices, ({ pending }) => pending) : 0
  const bad = total(slices, (slice) => (metric === 'timeouts' ? slice.timeouts : slice.errors)) + hanging
  const seen = `${bad} of ${plural(settled + hanging, 'request')} ${lately} ${hanging ? 'failed or hung' : 'failed'}`
  if (metric === 'errors' || metric === 'timeouts') return fires(bad) ? seen : undefined
  if (metric === 'throughput' && limit > rate) return `the probe sends only ${rate} requests a second`
  return binomialTail(bad, settled + hanging, toleratedShare(metric, limit, rate)) < TAIL ? seen : undefined
}

function onProbe(
  condition: StopCondition,
  experiment: Experiment,
  history: History,
  request: RequestHistory,
): Sighting {
  const { criterion, noiseFloor = experiment.noise_floor } = condition
  const { name, rate } = request.probe
  const [own] = criteriaOn([criterion], name)
  const baseline = spanOf(history, 'baseline')
  if (!own || !baseline) return undefined
  const { metric } = own.subject
  const limit = liveLimit(
    criterion,
    () => valueOf(metric, joined(slicesIn(request.slices, baseline)), rate),
    noiseFloor,
  )
  if (limit === undefined) return { lost: `${name} has no baseline` }
  const slices = [
    ...slicesIn(request.slices, baseline),
    ...slicesIn(request.slices, { start: Math.max(baseline.end, history.began), end: Infinity }),
  ]
  // Slow is not hanging: leave room for the latency that we add, and for what this service has been seen to take.
  const added = total(experiment.faults, ({ demand }) => demand.latency ?? 0)
  const slowest = Math.max(0, ...slices.map(({ timeouts, max }) => (timeouts === 0 ? max : 0)))
  const silence = Math.max(LEAST_SILENCE, 4 * added, 2 * slowest)
  const seen = firedBy(condition, metric, limit, { slices, now: history.now, rate, silence })
  if (!seen) return undefined
  const kinds = countFailures(request, recent(slices, history.now))
  return { seen: `on ${name}, ${seen}${kinds && ` (${kinds})`}` }
}

function onGauge(
  { criterion, firesWhen }: StopCondition,
  subject: Subject & { kind: 'gauge' },
  history: History,
  strict: boolean,
): Sighting {
  const { gauge: name, statistic } = subject
  const recorded = history.gauges.find(({ gauge }) => gauge.name === name)
  if (!recorded) return { lost: `nothing measures ${name}` }
  const { gauge, samples } = recorded
  const last = samples.at(-1)
  const latest = samples.findLast(isMeasured)
  const late = history.now - (latest?.time ?? 0) > Math.max(3 * gauge.interval, LEAST_GAP)
  if (late || (strict && (!latest || last !== latest))) return { lost: last?.error ?? 'it does not answer' }
  // The worst value is the one nearest to firing, which for a stop condition is the other end from a criterion's.
  const { operator, bound } = criterion
  const opposite = operator.startsWith('<') ? '>' : '<'
  const towards = { operator: operator === '==' || !firesWhen ? operator : opposite, bound } as const
  const valueIn = (some: GaugeSample[]) => gaugeValue(some.filter(isMeasured), towards, statistic, gauge.counter)
  const limit = liveLimit(criterion, () => valueIn(samplesIn(recorded, history.phases, 'baseline')), 0)
  if (limit === undefined) return { lost: `${name} has no baseline` }
  const newest = latest ? [latest] : []
  const value = valueIn(gauge.counter ? samples : newest)
  const exact = operator === '==' && firesWhen && !gauge.counter && latest && [latest.min, latest.max].includes(limit)
  if (exact) return { seen: `${name} is ${formatValue(limit, gauge.unit)}` }
  if (value === undefined || holds(value, operator, limit) !== firesWhen) return undefined
  return { seen: `${name} is ${formatValue(value, gauge.unit)}` }
}

/**
 * The reason to stop, if there is one. They are watched from the baseline until the faults end.
 * `strict` allows a gauge no time to get its data back.
 */
export function firedCondition(
  conditions: StopCondition[],
  experiment: Experiment,
  history: History,
  strict = false,
): ChaosError | undefined {
  const watching = spanOf(history, 'baseline') && (spanOf(history, 'during')?.end ?? Infinity) === Infinity
  if (!watching || conditions.length === 0) return undefined
  const injected = history.faults.some(({ beganAt }) => beganAt !== undefined)
  for (const condition of conditions) {
    const { text, subject, bound } = condition.criterion
    if (bound.times !== undefined && !injected) continue
    const sighting =
      subject.kind === 'gauge'
        ? onGauge(condition, subject, history, strict)
        : history.requests.map((request) => onProbe(condition, experiment, history, request)).find(Boolean)
    if (!sighting) continue
    const name = `${condition.firesWhen ? 'stop condition' : 'SLO guardrail'} "${text}"`
    if ('lost' in sighting) {
      const message = `The ${name} has no data (${sighting.lost}), so the run was stopped.`
      return new ChaosError(message, 'Make sure that what it measures can be read.', {
        kind: 'retryable',
        verdict: 'inconclusive',
      })
    }
    if (!injected) return unfit(`The baseline already trips the ${name}: ${sighting.seen}.`)
    const message = `The ${name} ${condition.firesWhen ? 'fired' : 'was breached'}: ${sighting.seen}.`
    return new ChaosError(message, 'The faults were removed at once. The service does not hold under them.', {
      verdict: 'failed',
    })
  }
  return undefined
}
