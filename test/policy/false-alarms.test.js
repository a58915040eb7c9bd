import { expect, test } from 'vitest'
import { firedBy } from '../../src/judge/stop-conditions.js'
import { parseCondition } from '../../src/schema/criterion.js'
import { createRecorder, send } from '../judge/simulation.js'

const [RATE, BASELINE, FAULT, CHECK] = [50, 10_000, 30_000, 100]
const criterion = parseCondition('availability > 99.9%', { requests: [], gauges: [] }, false)

/** The share of runs that the guardrail stops, in the baseline or under the fault, for a service this available. */
function stopped(availability, runs) {
  let seed = 20_260_304
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
  function isStopped() {
    const failed = Array.from({ length: ((BASELINE + FAULT) * RATE) / 1000 }, () => random() >= availability)
    // A run with no error cannot be stopped, and skipping those keeps the test fast.
    if (!failed.includes(true)) return false
    const recorder = createRecorder({ rate: RATE })
    const each = (CHECK * RATE) / 1000
    for (let now = CHECK; now <= BASELINE + FAULT; now += CHECK) {
      const batch = failed.splice(0, each)
      send(recorder, each, (index) => ({ latency: 5, error: batch[index] ? '500' : undefined }), now - CHECK)
      const traffic = { slices: recorder.history.slices, now, rate: RATE, silence: 1000 }
      if (firedBy({ criterion, firesWhen: false }, 'availability', 0.999, traffic)) return true
    }
    return false
  }
  return Array.from({ length: runs }, isStopped).filter(Boolean).length / runs
}

test('availability > 99.9% stops a 99.99% service in under 1% of 30 s runs, and a 97% service in all', () => {
  expect(stopped(0.9999, 500)).toBeLessThan(0.01)
  expect(stopped(0.97, 20)).toBe(1)
})
