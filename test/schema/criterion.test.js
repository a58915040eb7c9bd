import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCondition, parseCriterion } from '../../src/schema/criterion.js'
import { BadValue } from '../../src/schema/fields.js'

const known = { requests: ['web', 'api v1.2'], gauges: ['replicas'] }
const parse = (text) => parseCriterion(text, known)
const seeded = { seed: 1, numRuns: 1000 }

test.each([
  ['error_rate < 1%', { subject: { metric: 'error_rate' }, operator: '<', bound: { plus: 0.01 }, phase: 'during' }],
  [
    'web.latency_p99.9<=1.5s after',
    { subject: { metric: 'latency_p99.9', probe: 'web' }, bound: { plus: 1500 }, phase: 'after' },
  ],
  ['api v1.2.availability ≥ 99.9 %', { subject: { probe: 'api v1.2' }, operator: '>=', bound: { plus: 0.999 } }],
  ['latency_p95 < 2x baseline', { bound: { times: 2, plus: 0 } }],
  ['latency_avg < baseline + 50ms', { bound: { times: 1, plus: 50 } }],
  ['availability > Baseline - 1%', { bound: { times: 1, plus: -0.01 } }],
  ['recovery_time < 5', { bound: { plus: 5000 } }],
  ['errors = 0', { operator: '==', bound: { plus: 0 } }],
  ['replicas.min >= 3', { subject: { gauge: 'replicas', statistic: 'min' }, bound: { plus: 3 } }],
  ['host.cpu.avg < 80%', { subject: { gauge: 'host.cpu', statistic: 'avg' }, bound: { plus: 0.8 } }],
])('"%s" is understood', (text, expected) => expect(parse(text)).toMatchObject(expected))

test.each([
  ['error_rate < 2x baseline', /baseline \+ 1%/],
  ['errors < 2x baseline', /usually 0/],
  ['error_rate < 0.01', /ambiguous/],
  ['latency_p95 < 500', /ambiguous/],
  ['recovery_time < 2x baseline', /no baseline/],
  ['latency_p95 under 500ms', /no operator/],
  ['replicas stay up', /no operator/],
  ['errors != 0', /not an operator/],
  ['eror_rate < 1%', /Did you mean "error_rate"/],
  ['wbe.errors < 1', /Did you mean "web"/],
  ['Failover takes < 2 minutes', /not a metric/],
  ['error_rate < 1% before', /not a percentage/],
])('"%s" is refused', (text, message) => expect(() => parse(text)).toThrow(message))

test('a stop condition or a guardrail that would stop a healthy service is refused', () => {
  expect(() => parseCondition('error_rate < 5%', known, true)).toThrow(/healthy/)
  expect(() => parseCondition('availability < 99%', known, false)).toThrow(/healthy/)
  expect(parseCondition('availability < 99%', known, true).operator).toBe('<')
})

test('spaces and letter case change nothing', () => {
  const gap = fc.constantFrom('', ' ', ' \t')
  const parts = fc.tuple(
    fc.integer({ min: 1, max: 99 }),
    fc.constantFrom('<', '<=', '>', '>=', '=='),
    fc.nat(9999),
    gap,
    gap,
    fc.boolean(),
  )
  const check = ([percentile, operator, ms, a, b, upper]) => {
    const text = `${a}latency_p${percentile}${a}${operator}${b}${ms}${a}ms after${b}`
    const expected = { subject: { metric: `latency_p${percentile}` }, operator, bound: { plus: ms }, phase: 'after' }
    expect(parse(upper ? text.toUpperCase() : text)).toMatchObject(expected)
  }
  fc.assert(fc.property(parts, check), seeded)
})

test('text with an operator is a criterion or a mistake, and never a manual check', () => {
  const word = fc.oneof(
    fc.constantFrom('errors', 'web.', 'latency_p', 'baseline', '2x', '5', 'ms', '%', ' ', 'after'),
    fc.string({ maxLength: 3 }),
  )
  const words = fc.array(word, { maxLength: 3 }).map((all) => all.join(''))
  const check = (left, operator, right) => {
    try {
      expect(parse(left + operator + right).bound.plus).toSatisfy(Number.isFinite)
    } catch (error) {
      expect(error).toBeInstanceOf(BadValue)
    }
  }
  fc.assert(fc.property(words, fc.constantFrom('<', '>=', '=='), words, check), seeded)
})
