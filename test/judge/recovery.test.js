import { expect, it } from 'vitest'
import { RecoveryTracker, windowFor } from '../../src/judge/recovery.js'
import { joined, PENDING } from '../../src/model/histogram.js'
import { record, requests } from './simulation.js'

const FAILED = { latency: 20, error: 'status 500' }

/** When a service that took 20 ms is back, given its outcome by time over the seconds after the faults. */
function recoveredAt(outcome, { seconds = 10, rate = 50, usual = () => 20 } = {}) {
  const baseline = joined(record({ baseline: [10, usual] }).phases.baseline.blocks)
  const tracker = new RecoveryTracker(0, baseline, 5, windowFor(rate))
  const samples = requests(seconds * rate, (index) => outcome((index * 1000) / rate, index), { rate })
  for (let now = 100; now <= seconds * 1000; now += 100)
    tracker.advance(
      samples.filter(({ start }) => start <= now),
      now,
    )
  return tracker.recovered ? tracker.start : undefined
}

it('a service that is fine at once has recovered at 0, after three seconds of proof', () => {
  expect(recoveredAt(() => 20, { seconds: 3 })).toBe(0)
  expect(recoveredAt(() => 20, { seconds: 2 })).toBeUndefined()
})

it.each([
  ['errors', FAILED],
  ['slow answers', 300],
])('recovery is the first good request after %s', (_, bad) => {
  expect(recoveredAt((time) => (time < 2340 ? bad : 20))).toBe(2340)
})

it('a relapse starts the count again', () => {
  expect(recoveredAt((time) => (time >= 2000 && time < 2500 ? FAILED : 20))).toBe(2500)
})

it('a stray error or slow request does not', () => {
  expect(recoveredAt((time) => ({ 1500: FAILED, 2500: 900 })[time] ?? 20)).toBe(0)
})

it.each([
  ['stays slow', () => 40],
  ['keeps failing one request in ten', (_, index) => (index % 10 ? 20 : FAILED)],
  ['is slow for one request in three', (_, index) => (index % 3 ? 20 : 200)],
  ['hangs', () => PENDING],
])('a service that %s has not recovered', (_, outcome) => {
  expect(recoveredAt(outcome)).toBeUndefined()
})

it('a median that stays high is not hidden by a long tail in the baseline', () => {
  expect(recoveredAt(() => 100, { usual: (index) => (index % 10 ? 20 : 200) })).toBeUndefined()
})

it("the baseline's own errors and the noise floor are allowed", () => {
  const flaky = (index) => (index % 10 === 5 ? FAILED : 20)
  expect(recoveredAt((_, index) => flaky(index), { usual: flaky })).toBe(0)
  expect(recoveredAt(() => 5, { usual: () => 1 })).toBe(0)
})

it('a slow probe gets wider windows', () => {
  expect(recoveredAt(() => 20, { rate: 1, seconds: 8 })).toBeUndefined()
  expect(recoveredAt(() => 20, { rate: 1, seconds: 9 })).toBe(0)
})
