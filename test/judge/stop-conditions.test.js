import { expect, it } from 'vitest'
import { firedBy } from '../../src/judge/stop-conditions.js'
import { createRecorder, criterion, PENDING, send } from './simulation.js'

const FAILED = { latency: 10, error: '500' }

/** At the end of ten seconds of 50 requests a second. */
function trips(text, outcome, { firesWhen = true, ...traffic } = {}) {
  const condition = { criterion: criterion(text), firesWhen }
  const recorder = createRecorder()
  send(recorder, 500, outcome)
  const seen = { slices: recorder.history.slices, now: 10_000, rate: 50, silence: 1000, ...traffic }
  return firedBy(condition, condition.criterion.subject.metric, condition.criterion.bound.plus, seen)
}

const last = (count, outcome) => (index) => (index >= 500 - count ? outcome : 10)

it('one stray error stops nothing, even under a strict limit', () => {
  expect(trips('error_rate > 0.1%', last(1, FAILED))).toBeUndefined()
})

it('an error rate fires once chance cannot explain it', () => {
  expect(trips('error_rate > 5%', last(20, FAILED))).toBeUndefined()
  expect(trips('error_rate > 5%', last(30, FAILED))).toBe('30 of 251 requests in the last 5s failed')
})

it('old errors do not count', () => {
  expect(trips('error_rate > 5%', (index) => (index < 240 ? FAILED : 10))).toBeUndefined()
})

it('requests that hang count before they time out, but slow ones do not', () => {
  expect(trips('error_rate > 5%', last(75, PENDING))).toContain('75 of 251 requests in the last 5s failed or hung')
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
    expect(trips(text, last(60, FAILED), { firesWhen: false })).toContain('60 of 251')
  },
)
