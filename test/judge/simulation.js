// Services that exist only as seeded numbers, recorded and judged by the product's own code.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { judgeCriterion } from '../../src/judge/criteria.js'
import { LONGER } from '../../src/judge/suite.js'
import { parseCriterion } from '../../src/schema/criterion.js'
import { Recorder } from '../../src/probes/recorder.js'

/** Files requests in a recorder, at its probe's rate. `outcome(index)` gives a latency, `{ latency, error }` or PENDING. */
export function send(recorder, count, outcome, start = 0) {
  for (let index = 0; index < count; index++) {
    const time = start + (index * 1000) / recorder.history.probe.rate
    const given = outcome(index)
    const slice = recorder.begin(time, 0)
    const { latency = given, error } = given
    if (given !== PENDING) recorder.finish(slice, time, latency, { name: error ?? '200', failed: error !== undefined })
  }
}

export const PENDING = Symbol('in flight')

export const createRecorder = ({ name = 'web', rate = 50, timeout = 2000, cuts = [], lifts = [] } = {}) =>
  new Recorder({ name, type: 'http', rate, timeout }, { cuts, lifts }, (text) => text)

/** The history of a probe over phases given as `{ baseline: [seconds, outcome], during: … }`. */
export function record(given, probe) {
  const cuts = []
  const recorder = createRecorder({ ...probe, cuts })
  const phases = []
  for (const [name, [seconds, outcome]] of Object.entries(given)) {
    const start = phases.at(-1)?.end ?? 0
    cuts.push(start)
    phases.push({ name, start, end: start + seconds * 1000 })
    send(recorder, seconds * recorder.history.probe.rate, outcome, start)
  }
  return { phases, requests: [recorder.history] }
}

export const criterion = (text) => parseCriterion(text, { requests: ['web', 'api'], gauges: ['queue'] })

export function judge(text, { recovery, ...history }, firstTry) {
  const only = { ...criterion(text), firstTry }
  const experiment = { probes: [{ name: 'web' }, { name: 'api' }], success_criteria: [only], noise_floor: 5 }
  return judgeCriterion(only, {
    experiment,
    recovery,
    history: { phases: [], faults: [], requests: [], gauges: [], ...history },
  })
}

/** Latency is log-normal around 20 ms. A burst multiplies it by `height`, for `length` ms and `share` of the time. */
export const SERVICES = {
  steady: { spread: 0.3, share: 0 },
  'steady, long tail': { spread: 0.8, share: 0 },
  'short bursts': { spread: 0.3, share: 0.05, length: 200, height: 4 },
  'long bursts': { spread: 0.3, share: 0.05, length: 1000, height: 4 },
}

function latencies({ spread, share, length, height }, random, gap) {
  const uniform = () => uniformInt(random, 1, 2 ** 30) / 2 ** 30
  let bursting = uniform() < share
  return () => {
    if (share > 0 && uniform() < (gap / length) * (bursting ? 1 : share / (1 - share))) bursting = !bursting
    const normal = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())
    return 20 * Math.exp(spread * normal) * (bursting ? height : 1)
  }
}

/** The share of runs that end with each status of `latency_p95 < 2x baseline`, when the fault multiplies latency by `slowdown`. */
export function verdictShares(service, slowdown, runs, seed = 7) {
  const random = xoroshiro128plus(seed)
  const counts = { met: 0, missed: 0, inconclusive: 0, again: 0 }
  function attempt(baseline, duration, first) {
    const next = latencies(service, random, 20)
    const recording = record(
      { baseline: [baseline, next], during: [duration, () => next() * slowdown] },
      { timeout: 60_000 },
    )
    return judge('latency_p95 < 2x baseline', recording, first && { probe: first.source, limit: first.limit })
  }
  for (let run = 0; run < runs; run++) {
    const first = attempt(10, 30)
    if (first.noisy) counts.again++
    counts[(first.noisy ? attempt(10 * LONGER.baseline, 30 * LONGER.duration, first) : first).status]++
  }
  return Object.fromEntries(Object.entries(counts).map(([status, count]) => [status, count / runs]))
}
