// An observed value held against a criterion's limit.
import { MEASURED_PHASES, type CriterionResult, type MeasuredPhase } from '../model/result.js'
import { holds, limitOf, type Criterion } from '../schema/criterion.js'
import { formatDuration } from '../schema/units.js'
import type { Estimate } from './estimate.js'

export type Ruling = Pick<CriterionResult, 'status' | 'limit' | 'note' | 'hint' | 'noisy'>
export type Bounded = Pick<Estimate, 'value' | 'interval' | 'typical'>

// A baseline whose latency is over this multiple of its typical second's had bursts in it.
const BURSTY = 1.5

export const undecided = (note: string, hint?: string): Ruling => ({ status: 'inconclusive', note, hint })

export const byPhase = <T>(value: (phase: MeasuredPhase) => T) =>
  Object.fromEntries(MEASURED_PHASES.map((phase) => [phase, value(phase)])) as Record<MeasuredPhase, T>

/** A fixed limit is held against the value alone. A relative one is missed only beyond the noise of both. */
export function rule(
  criterion: Criterion,
  observed: Bounded,
  baseline: Bounded | undefined,
  noiseFloor: number,
  firstLimit?: number,
): Ruling {
  const { operator, bound, unit } = criterion
  if (bound.times === undefined) {
    return { status: holds(observed.value, operator, bound.plus) ? 'met' : 'missed', limit: bound.plus }
  }
  if (!baseline) return undecided('there is no data for the baseline')
  const limit = limitOf(criterion, baseline.value)
  const { typical = Infinity } = baseline
  const [least, high] = baseline.interval
  // Bursts may fill so much of a short baseline that every resample has one.
  const isBursty = baseline.value > BURSTY * typical
  const low = isBursty ? Math.min(least, typical) : least
  /** How far a value is on the wrong side of a bound. */
  const excess = (value: number, against: number) =>
    operator === '==' ? Math.abs(value - against) : (value - against) * (operator.startsWith('<') ? 1 : -1)
  const [strict, lenient] = operator.startsWith('>') ? [high, low] : [low, high]
  const unsteady = low >= 0 && (isBursty || high > 2 * low) && operator !== '=='
  const overOwn = excess(observed.value, unsteady ? limitOf(criterion, strict) : limit)
  const over = Math.max(overOwn, firstLimit === undefined ? -Infinity : excess(observed.value, firstLimit))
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
  if (over > overOwn) {
    const hint = 'It is right at its limit. Make it faster, or give it a wider or an absolute one.'
    return { ...undecided("past the first try's limit, which noise has lifted in this one", hint), limit: firstLimit }
  }
  const why =
    excess(observed.value, limit) > 0 ? 'past the limit, but within the noise' : 'the baseline is too unsteady to tell'
  return { ...undecided(why, "Lengthen `baseline` and `duration`, or raise the probe's rate."), limit, noisy: true }
}

/** The limit for a decision that cannot wait for intervals. A relative latency limit is at least the noise floor away. */
export function liveLimit(
  criterion: Criterion,
  baseline: () => number | undefined,
  noiseFloor: number,
): number | undefined {
  if (criterion.bound.times === undefined) return criterion.bound.plus
  const value = baseline()
  if (value === undefined) return undefined
  return Math.max(limitOf(criterion, value), criterion.unit === 'ms' ? value + noiseFloor : -Infinity)
}

/** The share of requests that may fail within a limit on error_rate, availability or throughput. */
export const toleratedShare = (metric: string, limit: number, rate: number) =>
  ({ availability: 1 - limit, throughput: 1 - limit / rate })[metric] ?? limit
