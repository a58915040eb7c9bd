import { expect, it } from 'vitest'
import { timelines } from '../../src/report/timelines.js'
import { experiment } from './results.js'

const [probe] = experiment().probes
const limitsOf = (overrides) =>
  Object.fromEntries(
    timelines(experiment(overrides)).map(({ title, limits }) => [title, limits.map((one) => one.value)]),
  )

it('draws an availability limit as the error rate that it allows', () => {
  const criteria = [{ text: 'availability > 99.9%', metric: 'availability', source: 'checkout', limit: 0.999 }]
  expect(limitsOf({ criteria })['checkout: errors']).toEqual([0.1])
})

it('draws an absolute limit for every probe, and a relative one only where it is known', () => {
  const criteria = [
    { text: 'latency_p95 < 500ms', metric: 'latency_p95', source: 'checkout', limit: 500 },
    { text: 'latency_p95 < 2x baseline', metric: 'latency_p95', source: 'checkout', limit: 24 },
  ]
  expect(limitsOf({ criteria, probes: [probe, { ...probe, name: 'search' }] })).toMatchObject({
    'checkout: latency': [500, 24],
    'search: latency': [500],
  })
})

it('leaves a gap for an infinite sample', () => {
  const timeline = [1, Number.MAX_VALUE, 3].map((value, time) => ({ time, min: value, max: value }))
  const [chart] = timelines(experiment({ probes: [], metrics: [{ name: 'queue', unit: 'number', timeline }] }))
  expect(chart.series[0].values).toEqual([1, null, 3])
})
