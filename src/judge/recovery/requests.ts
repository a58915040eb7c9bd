// Follows one probe from the end of the harm, to find when the service came back to stay.
import type { Experiment } from '../../model/experiment.js'
import { joined, quantile, type Block } from '../../model/histogram.js'
import {
  SLICE,
  slicesIn,
  spanOf,
  type History,
  type Period,
  type RequestHistory,
  type Slice,
} from '../../model/history.js'
import { memoize } from '../../runtime/memoize.js'
import { criteriaOn } from '../../schema/criterion.js'
import { formatDuration, formatPercent, plural } from '../../schema/units.js'
import { estimate, valueOf } from '../estimate.js'
import { liveLimit, toleratedShare } from '../limits.js'
import { blocksOf, countFailures, describeFailures } from '../requests.js'
import { wilson } from '../statistics.js'
import { setsErrorLimit, testsFor, type Test, type Tests } from './tests.js'

const GOOD_WINDOWS = 3
// How many bad windows in a row are a relapse.
const RELAPSE = { errors: 2, latency: 3 }

/** A second, or long enough for three samples of a slow probe. */
export const windowFor = (rate: number) => Math.max(1000, 3000 / rate)

/** How one probe, gauge or check stands. */
export interface Standing {
  probe?: string
  /** The earliest time at which it may have been back. */
  start: number
  back: boolean
  /** What is wrong, or last was. */
  problem: string
  /** It has just looked bad, and the next few seconds will tell. */
  doubtful?: boolean
  /** When it first relapsed. */
  relapsedAt?: number
  /** It was slower than the baseline for a while after it was back. */
  slow?: boolean
  /** Its source gives no data, which says nothing about the service. */
  blind?: boolean
}

export interface Harm {
  /** Recovery is timed from here. */
  origin: number
  /** When the last fault was undone: later than `origin` after a kill. */
  over: number
}

/** Applies a test to the slices from `from` up to `to`. */
function tester(slices: Slice[]) {
  const runningSum = (measure: Test['measure']) => {
    const sums = [0]
    for (const slice of slices) sums.push((sums.at(-1) ?? 0) + measure(slice))
    return (from: number, to: number) => (sums[to] ?? 0) - (sums[from] ?? 0)
  }
  const requests = runningSum(({ count }) => count)
  const sumOf = memoize((test: Test) => runningSum((slice) => test.measure(slice)))
  const fails = (test: Test, from: number, to: number) => test.fails(sumOf(test)(from, to), requests(from, to))
  const clearlyFails = (test: Test, from: number, to: number) =>
    fails(test, from, to) && (test.isClear?.(sumOf(test)(from, to), requests(from, to)) ?? true)
  return { fails, clearlyFails }
}

/** Walks window by window, and starts again just after each one that is bad. */
function walk(slices: Slice[], tests: Tests, { width, known, over }: { width: number; known: number; over: number }) {
  const { fails, clearlyFails } = tester(slices)
  const timeOf = (index: number) => slices[index]?.start ?? Infinity
  /** For each test that the latest windows have failed: where those began, and how many they are. */
  const streaks = new Map<Test, { from: number; windows: number }>()
  let first = 0
  let good = 0
  let slow = 0
  let relapsedAt: number | undefined
  let trouble: { test: Test; to: number } | undefined

  function relapse(from: number, to: number): Test | undefined {
    // A kill's outage may start late, so while its time lasts less is needed to show one.
    const early = timeOf(from) < over
    for (const test of new Set([...tests.relapse, ...(early ? tests.good : [])])) {
      const streak = streaks.get(test) ?? { from, windows: 0 }
      streaks.delete(test)
      if (!fails(test, from, to)) continue
      streaks.set(test, { ...streak, windows: streak.windows + 1 })
      const needed = early && test.about === 'errors' ? 1 : RELAPSE[test.about]
      if (streak.windows + 1 < needed || !clearlyFails(test, streak.from, to)) continue
      if (!early && good - streak.windows >= GOOD_WINDOWS) relapsedAt ??= timeOf(streak.from)
      return test
    }
    return undefined
  }

  for (let at = 0; at < slices.length;) {
    let to = at + 1
    let test = good === 0 ? tests.opening.find((one) => fails(one, at, to)) : undefined
    if (!test) {
      if (timeOf(at) + width > known) break
      while (timeOf(to) < timeOf(at) + width) to++
      const unlike = tests.good.find((one) => clearlyFails(one, at, to))
      test = (good < GOOD_WINDOWS ? unlike : undefined) ?? relapse(at, to)
      if (unlike?.about === 'latency' && timeOf(at) >= over) slow++
    }
    if (test) {
      trouble = { test, to }
      streaks.clear()
      good = 0
      slow = 0
      at++
      first = at
    } else {
      good++
      at = to
    }
  }
  const last = slices.length - 1
  const endsBadly = last >= 0 && tests.opening.some((test) => test.about === 'errors' && fails(test, last, last + 1))
  const doubtful = endsBadly || tests.relapse.some((test) => streaks.has(test))
  return { first, trouble, relapsedAt, doubtful, back: good >= GOOD_WINDOWS, slow: slow > 1 }
}

function describe(test: Test, request: RequestHistory, window: Slice[], baseline: Block): string {
  const { name } = request.probe
  const p95 = (block: Block) => formatDuration(quantile(block, 0.95))
  const failures = describeFailures(request, window)
  const seen = test.about === 'errors' ? failures : `p95 ${p95(joined(window))}, against ${p95(baseline)} before`
  if (test.condition) return `${name} still misses "${test.condition}": ${seen}`
  return `${name} is still ${test.about === 'errors' ? 'failing' : 'slow'}: ${seen}`
}

export function followRequests(
  experiment: Experiment,
  history: History,
  request: RequestHistory,
  harm: Harm,
): Standing {
  const baseline = joined(slicesIn(request.slices, spanOf(history, 'baseline')))
  const tests = testsFor(experiment, request.probe, baseline)
  const since = request.slices.filter(({ start }) => start >= harm.origin)
  // Nothing is known beyond the first request that is still in flight.
  const known = since.find(({ pending }) => pending > 0)?.start ?? history.now
  const slices = since.filter(({ start, count }) => start < known && count > 0)
  const width = windowFor(request.probe.rate) - SLICE / 2
  const { first, trouble, ...standing } = walk(slices, tests, { width, known, over: harm.over })
  const endOfTrouble = slices[(trouble?.to ?? 0) - 1]?.start ?? 0
  const lastBad = slicesIn(slices, { start: endOfTrouble - width, end: endOfTrouble + 1 })
  return {
    ...standing,
    start: first === 0 ? harm.origin : (slices[first]?.start ?? known),
    problem: trouble ? describe(trouble.test, request, lastBad, baseline) : `${request.probe.name} has had no answer`,
  }
}

/** Why the after phase as a whole is not like the baseline, if it is not. Errors may be spread too thinly for a relapse. */
export function errorsAfter(experiment: Experiment, history: History, request: RequestHistory, after: Period) {
  const { name, rate } = request.probe
  const slices = slicesIn(request.slices, after)
  const { errors, count } = joined(slices)
  if (errors === 0) return undefined
  const [least] = wilson(errors, count)
  const baseline = slicesIn(request.slices, spanOf(history, 'baseline'))
  const usual = estimate('error_rate', blocksOf(baseline), rate)
  const seen = `${errors} of ${plural(count, 'request')} of ${name} failed after the faults (${countFailures(request, slices)})`
  if (!setsErrorLimit(experiment, name)) {
    return usual && least > usual.interval[1] ? `${seen}, against ${formatPercent(usual.value)} before` : undefined
  }
  const shares = criteriaOn(experiment.recovered_when, name).filter(
    ({ unit }) => unit === 'fraction' || unit === 'per_second',
  )
  const missed = shares.find((criterion) => {
    const { metric } = criterion.subject
    const limit = liveLimit(criterion, () => valueOf(metric, joined(baseline), rate), 0)
    return limit !== undefined && least > toleratedShare(metric, limit, rate)
  })
  return missed && `${seen}, which misses "${missed.text}"`
}
