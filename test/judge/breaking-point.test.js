import fc from 'fast-check'
import { expect, test } from 'vitest'
import { breakingPointOf, nextStrength, statusOf } from '../../src/judge/breaking-point.js'

function climb(range, outcomeAt) {
  const steps = []
  for (let value; (value = nextStrength(range, steps)) !== undefined;) steps.push({ value, outcome: outcomeAt(value) })
  return { ...breakingPointOf(range, steps), status: statusOf(range, steps), tried: steps.map(({ value }) => value) }
}

const RISING = { from: 10, to: 1000 }
const strength = fc.double({ min: 10.001, max: 999, noNaN: true })

test('brackets any breaking point within 10%, rising or falling, and meets the criterion only up to it', () => {
  const property = fc.property(strength, strength, fc.boolean(), (point, value, falls) => {
    const breaksAt = (one) => (falls ? one <= point : one >= point)
    const range = { ...(falls ? { from: 1000, to: 10 } : RISING), required: { value } }
    const { holds, breaks, status } = climb(range, (one) => (breaksAt(one) ? 'breaks' : 'holds'))
    expect([breaksAt(holds), breaksAt(breaks), status]).toEqual([false, true, breaksAt(value) ? 'missed' : 'met'])
    expect(Math.max(holds / breaks, breaks / holds)).toBeLessThanOrEqual(1.1 + 1e-9)
  })
  fc.assert(property, { seed: 15, numRuns: 500 })
})

test('finds any break that is wider than one step, though it heals above', () => {
  const property = fc.property(fc.double({ min: 11, max: 490, noNaN: true }), strength, (start, value) => {
    const { holds, breaks } = climb({ ...RISING, required: { value } }, (one) =>
      one >= start && one <= 2.01 * start ? 'breaks' : 'holds',
    )
    expect([holds < start, breaks <= 1.1 * start]).toEqual([true, true])
  })
  fc.assert(property, { seed: 15, numRuns: 500 })
})

test('doubles, tries the required value, and has no break if it held throughout', () => {
  expect(climb({ ...RISING, required: { value: 100 } }, () => 'holds')).toMatchObject({
    tried: [10, 20, 40, 80, 100, 200, 400, 800, 1000],
    holds: 1000,
    breaks: undefined,
  })
})

test('an inconclusive step never holds, nor does anything above it', () => {
  const outcomeAt = (value) => (value === 40 ? 'inconclusive' : value > 500 ? 'breaks' : 'holds')
  const { holds, breaks, status } = climb({ ...RISING, required: { value: 100 } }, outcomeAt)
  expect([holds < 40, breaks > 500 && breaks < 560, status]).toEqual([true, true, 'inconclusive'])
})
