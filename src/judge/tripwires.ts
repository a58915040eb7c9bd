// Whether a stop condition or a guardrail fires on what has just been seen.
import { holds, quantileOf } from '../model/criterion.js'
import type { Tripwire } from '../model/policy.js'
import { PENDING, TIMED_OUT, type Sample } from '../model/recording.js'
import { formatDuration, plural } from '../model/units.js'
import { binomialTail, standardError } from './statistics.js'

export const WINDOW = 5000
const TAIL = 0.001
// The normal deviate with that tail.
const Z_TAIL = 3.09

export interface Traffic {
  /** In the order in which they started. */
  samples: Sample[]
  now: number
  /** Requests from before this do not count. */
  from: number
  rate: number
  /** With no answer at all for this long, the requests in flight are hanging. */
  silence: number
}

/** What was seen, in words, if it trips the wire at this limit. */
export function trippedBy(
  { criterion, firesWhen }: Tripwire,
  metric: string,
  limit: number,
  traffic: Traffic,
): string | undefined {
  const { now, from, rate, silence } = traffic
  const samples = traffic.samples.filter(
    (s) => s.start >= from && (s.latency === PENDING || s.start + s.latency > now - WINDOW),
  )
  const settled = samples.filter((sample) => sample.latency !== PENDING)
  const pending = samples.filter((sample) => sample.latency === PENDING)
  const fires = (value: number) => holds(value, criterion.operator, limit) === firesWhen
  const lately = `in the last ${formatDuration(WINDOW)}`

  if (metric.startsWith('latency')) {
    // A request in flight counts once it is certain to be too slow.
    const latencies = [...settled.map((s) => s.latency), ...pending.map((s) => now - s.start).filter(fires)]
    const [n, slow] = [latencies.length, latencies.filter(fires).length]
    const seen = `${slow} of ${plural(n, 'request')} ${lately} took over ${formatDuration(limit)}`
    if (metric !== 'latency_avg') return binomialTail(slow, n, 1 - (quantileOf(metric) ?? 1)) < TAIL ? seen : undefined
    const sum = latencies.reduce((total, latency) => total + latency, 0)
    const squares = latencies.reduce((total, latency) => total + latency ** 2, 0)
    return n > 2 && fires(sum / n - Z_TAIL * standardError(sum, squares, n)) ? seen : undefined
  }

  const lastAnswer = settled.reduce(
    (last, s) => (s.error === TIMED_OUT ? last : Math.max(last, s.start + s.latency)),
    from,
  )
  const silent = now - Math.max(lastAnswer, pending[0]?.start ?? now) >= silence
  const hanging = silent ? pending.length : 0
  const failed = settled.filter(({ error }) =>
    metric === 'timeouts' ? error === TIMED_OUT : error !== undefined,
  ).length
  const [bad, n] = [failed + hanging, settled.length + hanging]
  const seen = `${bad} of ${plural(n, 'request')} ${lately} ${hanging ? 'failed or hung' : 'failed'}`
  if (metric === 'errors' || metric === 'timeouts') return fires(bad) ? seen : undefined
  if (metric === 'throughput' && limit > rate) return `the probe sends only ${rate} requests a second`
  const tolerated = { availability: 1 - limit, throughput: 1 - limit / rate }[metric] ?? limit
  return binomialTail(bad, n, tolerated) < TAIL ? seen : undefined
}
