import { expect, test } from 'vitest'
import { trippedBy, WINDOW } from '../../src/judge/tripwires.js'
import { parseCondition } from '../../src/schema/criterion.js'

const [RATE, BASELINE, FAULT, CHECK] = [50, 10_000, 30_000, 100]
const criterion = parseCondition('availability > 99.9%', { requests: [], gauges: [] }, false)

/** The share of runs that the guardrail stops, in the baseline or under the fault, for a service this available. */
function stopped(availability, runs) {
  let seed = 20_260_304
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
  function isStopped() {
    const all = Array.from({ length: ((BASELINE + FAULT) * RATE) / 1000 }, (_, index) => ({
      start: (index * 1000) / RATE,
      latency: 5,
      error: random() < availability ? undefined : 'status 500',
    }))
    const errors = all.filter(({ error }) => error)
    for (let now = CHECK; now <= BASELINE + FAULT; now += CHECK) {
      // A window with no error cannot trip, and skipping those keeps the test fast.
      if (!errors.some(({ start }) => start < now && start > now - WINDOW - CHECK)) continue
      const samples = all.slice(Math.max(0, ((now - WINDOW - CHECK) * RATE) / 1000), (now * RATE) / 1000)
      const traffic = { samples, now, from: 0, rate: RATE, silence: 1000 }
      if (trippedBy({ criterion, firesWhen: false }, 'availability', 0.999, traffic)) return true
    }
    return false
  }
  return Array.from({ length: runs }, isStopped).filter(Boolean).length / runs
}

test('availability > 99.9% stops a 99.99% service in under 1% of 30 s runs, and a 97% service in all', () => {
  expect(stopped(0.9999, 500)).toBeLessThan(0.01)
  expect(stopped(0.97, 20)).toBe(1)
})
