// Whether a stop condition or a guardrail fires on what has just been seen.
import { holds, quantileOf } from '../schema/criterion.js'
import type { Tripwire } from '../model/policy.js'
import { PENDING, TIMED_OUT, type Sample } from '../model/histogram.js'
import { formatDuration, plural } from '../schema/units.js'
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

// These two go over every recent request ten times a second, so each is one pass that allocates nothing.

function latenciesIn({ samples, now, from }: Traffic, isSlow: (latency: number) => boolean) {
  let [n, slow, sum, squares] = [0, 0, 0, 0]
  for (const { start, latency } of samples) {
    const pending = latency === PENDING
    const taken = pending ? now - start : latency
    // A request in flight counts once it is certain to be too slow.
    if (start < from || start + taken <= now - WINDOW || (pending && !isSlow(taken))) continue
    n++
    sum += taken
    squares += taken * taken
    if (isSlow(taken)) slow++
  }
  return { n, slow, sum, squares }
}

function outcomesIn({ samples, now, from, silence }: Traffic) {
  let [settled, errors, timeouts, pending, lastAnswer, oldest] = [0, 0, 0, 0, from, now]
  for (const { start, latency, error } of samples) {
    if (start < from) continue
    if (latency === PENDING) {
      if (pending++ === 0) oldest = start
    } else if (start + latency > now - WINDOW) {
      settled++
      if (error !== undefined) errors++
      if (error === TIMED_OUT) timeouts++
      else lastAnswer = Math.max(lastAnswer, start + latency)
    }
  }
  return { settled, errors, timeouts, hanging: now - Math.max(lastAnswer, oldest) >= silence ? pending : 0 }
}

/** What was seen, in words, if it trips the wire at this limit. */
export function trippedBy(
  { criterion, firesWhen }: Tripwire,
  metric: string,
  limit: number,
  traffic: Traffic,
): string | undefined {
  const fires = (value: number) => holds(value, criterion.operator, limit) === firesWhen
  const lately = `in the last ${formatDuration(WINDOW)}`
  if (metric.startsWith('latency')) {
    const { n, slow, sum, squares } = latenciesIn(traffic, fires)
    const seen = `${slow} of ${plural(n, 'request')} ${lately} took over ${formatDuration(limit)}`
    if (metric !== 'latency_avg') return binomialTail(slow, n, 1 - (quantileOf(metric) ?? 1)) < TAIL ? seen : undefined
    return n > 2 && fires(sum / n - Z_TAIL * standardError(sum, squares, n)) ? seen : undefined
  }

  const { settled, errors, timeouts, hanging } = outcomesIn(traffic)
  const [bad, n] = [(metric === 'timeouts' ? timeouts : errors) + hanging, settled + hanging]
  const seen = `${bad} of ${plural(n, 'request')} ${lately} ${hanging ? 'failed or hung' : 'failed'}`
  if (metric === 'errors' || metric === 'timeouts') return fires(bad) ? seen : undefined
  const { rate } = traffic
  if (metric === 'throughput' && limit > rate) return `the probe sends only ${rate} requests a second`
  const tolerated = { availability: 1 - limit, throughput: 1 - limit / rate }[metric] ?? limit
  return binomialTail(bad, n, tolerated) < TAIL ? seen : undefined
}
