import { expect, it } from 'vitest'
import { trippedBy } from '../../src/judge/tripwires.js'
import { PENDING } from '../../src/model/histogram.js'
import { criterion, requests } from './simulation.js'

const FAILED = { latency: 10, error: 'status 500' }

/** At the end of ten seconds of 50 requests a second. */
function trips(text, outcome, { firesWhen = true, ...traffic } = {}) {
  const wire = { criterion: criterion(text), firesWhen }
  const seen = { samples: requests(500, outcome), now: 10_000, from: 0, rate: 50, silence: 1000, ...traffic }
  return trippedBy(wire, wire.criterion.subject.metric, wire.criterion.bound.plus, seen)
}

const last = (count, outcome) => (index) => (index >= 500 - count ? outcome : 10)

it('one stray error stops nothing, even under a strict limit', () => {
  expect(trips('error_rate > 0.1%', last(1, FAILED))).toBeUndefined()
})

it('an error rate fires once chance cannot explain it', () => {
  expect(trips('error_rate > 5%', last(20, FAILED))).toBeUndefined()
  expect(trips('error_rate > 5%', last(30, FAILED))).toBe('30 of 250 requests in the last 5s failed')
})

it('old errors, and those from before the baseline, do not count', () => {
  expect(trips('error_rate > 5%', (index) => (index < 240 ? FAILED : 10))).toBeUndefined()
  expect(trips('error_rate > 5%', (index) => (index < 400 ? FAILED : 10), { from: 8000 })).toBeUndefined()
})

it('requests that hang count before they time out, but slow ones do not', () => {
  expect(trips('error_rate > 5%', last(75, PENDING))).toContain('75 of 250 requests in the last 5s failed or hung')
  expect(trips('error_rate > 5%', last(75, PENDING), { silence: 2000 })).toBeUndefined()
})

it.each(['latency_p95 > 200ms', 'latency_avg > 50ms', 'latency_max > 200ms'])(
  '%s fires on slow or overdue requests',
  (text) => {
    expect(trips(text, () => 10)).toBeUndefined()
    expect(trips(text, last(100, 400))).toContain('took over')
    expect(trips(text, last(100, PENDING))).toContain('took over')
  },
)

it.each(['availability > 99%', 'throughput > 45', 'errors < 10'])(
  'the guardrail %s fires when it stops holding',
  (text) => {
    expect(trips(text, last(2, FAILED), { firesWhen: false })).toBeUndefined()
    expect(trips(text, last(60, FAILED), { firesWhen: false })).toContain('60 of 250')
  },
)
