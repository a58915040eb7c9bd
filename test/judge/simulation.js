// Services that exist only as seeded numbers, recorded and judged by the product's own code.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { judgeCriterion } from '../../src/judge/criteria.js'
import { parseCriterion } from '../../src/schema/criterion.js'
import { Recorder } from '../../src/probes/recorder.js'

/** `count` requests at `rate` from `start` on. `outcome(index)` gives a latency, or `{ latency, error }`. */
export const requests = (count, outcome, { start = 0, rate = 50 } = {}) =>
  Array.from({ length: count }, (_, index) => {
    const given = outcome(index)
    return { start: start + (index * 1000) / rate, ...(typeof given === 'number' ? { latency: given } : given) }
  })

/** What a probe records over phases given as `{ baseline: [seconds, outcome], during: … }`. */
export function record(phases, { name = 'web', rate = 50, timeout = 2000 } = {}) {
  const recorder = new Recorder({ name, type: 'http', rate, timeout }, 1000)
  const spans = []
  for (const [phase, [seconds, outcome]] of Object.entries(phases)) {
    const start = spans.at(-1)?.end ?? 0
    spans.push({ name: phase, start, end: start + seconds * 1000 })
    for (const sample of requests(seconds * rate, outcome, { start, rate }))
      Object.assign(recorder.begin(sample.start, 0), sample)
  }
  return recorder.finish(spans)
}

export const criterion = (text) => parseCriterion(text, { requests: ['web', 'api'], gauges: ['queue'] })

export const judge = (text, seen) =>
  judgeCriterion(criterion(text), { spans: [], requests: [], gauges: [], noiseFloor: 5, recovery: new Map(), ...seen })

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

/** The share of runs with each status of `latency_p95 < 2x baseline`, when the fault multiplies latency by `slowdown`. */
export function verdictShares(service, slowdown, runs) {
  const random = xoroshiro128plus(7)
  const counts = { met: 0, missed: 0, inconclusive: 0 }
  for (let run = 0; run < runs; run++) {
    const next = latencies(service, random, 20)
    const recording = record({ baseline: [10, next], during: [30, () => next() * slowdown] }, { timeout: 60_000 })
    counts[judge('latency_p95 < 2x baseline', { requests: [recording] }).status]++
  }
  return Object.fromEntries(Object.entries(counts).map(([status, count]) => [status, count / runs]))
}
