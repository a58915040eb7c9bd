import { expect, it } from 'vitest'
import { movement } from '../../src/report/curve.js'

const climbed = (holds, ...texts) => ({
  breaking_point: { parameter: 'latency', unit: 'ms', holds, breaks: 1.1 * holds, steps: [] },
  criteria: texts.map((text) => ({ text })),
})
const [LATENCY, ERRORS] = ['latency_p95 < 300ms', 'error_rate < 1%']
const earlier = climbed(140, 'breaking_point > 100ms', LATENCY, ERRORS)

it.for([
  ['nothing if the spans overlap', climbed(150, LATENCY, ERRORS), ''],
  ['how far it moved', climbed(70, 'breaking_point > 50ms', ERRORS, LATENCY), 'holds to 70ms; it was 140ms'],
  [
    'that a looser limit may be what moved it',
    climbed(300, 'latency_p95 < 600ms', ERRORS),
    'holds to 300ms; it was 140ms, under other criteria',
  ],
])('a comparison of breaking points says %s', ([, now, words]) => {
  expect(movement(now, earlier)).toBe(words)
})
