import { describe, expect, it } from 'vitest'
import { timelines } from '../../src/report/timelines.js'
import { api, experiment } from './results.js'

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
    { text: 'latency_p95 < 500ms', shared: true, metric: 'latency_p95', source: 'checkout', limit: 500 },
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

describe('a chart in which nothing happened', () => {
  const gauge = (unit, values) => ({
    probes: [],
    metrics: [{ name: 'gauge', unit, timeline: values.map((value, time) => ({ time, min: value, max: value })) }],
  })
  const latencies = (values) => {
    const timeline = values.map((p95, time) => ({ time, error_rate: 0, latency_p50: 1, latency_p95: p95 }))
    return { probes: [{ ...probe, timeline }], metrics: [] }
  }
  const quiet = (overrides) => timelines(experiment({ criteria: [], ...overrides })).map((one) => one.quiet)

  it('has no errors, or is flat but for noise', () => {
    expect(quiet(latencies([2, 9, 3]))).toEqual([true, true])
    expect(quiet(latencies([200, 260]))).toEqual([true, true])
    expect(quiet(gauge('fraction', [0.2, 0.26]))).toEqual([true])
  })

  it('is not one with a step, an error or a lost pod', () => {
    expect(quiet({})).toEqual([false, false, false])
    expect(quiet(gauge('number', [10, 9, 10]))).toEqual([false])
  })

  it('is not one with a missed limit, however flat', () => {
    const criteria = [{ text: 'gauge < 5', source: 'gauge', status: 'missed', limit: 5 }]
    expect(quiet({ ...gauge('number', [7, 7]), criteria })).toEqual([false])
  })

  it('is not the only place left to mark an exit', () => {
    expect(quiet({ ...latencies([2, 3]), processes: [api] })).toEqual([false, true])
  })
})
