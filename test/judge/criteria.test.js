import { describe, expect, it } from 'vitest'
import { TIMED_OUT } from '../../src/model/history.js'
import { judge, record, SERVICES, verdictShares } from './simulation.js'

const always = (latency) => () => latency
const failing = (every) => (index) => ({ latency: 20, error: index % every ? undefined : '500' })
const seen = (baseline, during, probe) => record({ baseline: [10, baseline], during: [10, during] }, probe)

describe('an absolute criterion', () => {
  it.each([
    ['error_rate < 2%', 'missed', 0.02],
    ['error_rate <= 2%', 'met', 0.02],
    ['availability > 97%', 'met', 0.98],
    ['errors == 10', 'met', 10],
    ['timeouts < 1', 'met', 0],
    ['throughput >= 50', 'missed', 49],
    ['latency_avg < 21ms', 'met', 20],
    ['latency_max < 20ms', 'missed', 20],
  ])('%s is %s when 1 request in 50 fails', (text, status, observed) => {
    expect(judge(text, seen(always(20), failing(50)))).toMatchObject({ status, observed })
  })

  it('finds a percentile within 1%, inside its interval', () => {
    const { observed, interval } = judge(
      'latency_p95 < 1s',
      seen(always(1), (index) => ((index * 37) % 500) + 1),
    )
    expect(Math.abs(observed / 475 - 1)).toBeLessThan(0.01)
    expect(interval[0]).toBeLessThan(observed)
    expect(interval[1]).toBeGreaterThan(observed)
  })

  it('must be met by every probe, unless it names one', () => {
    const { phases, requests } = seen(always(20), always(20))
    requests.push(...seen(always(20), always(900), { name: 'api' }).requests)
    expect(judge('latency_p95 < 500ms', { phases, requests })).toMatchObject({ status: 'missed', source: 'api' })
    expect(judge('web.latency_p95 < 500ms', { phases, requests }).status).toBe('met')
  })

  it('is inconclusive for a phase with no requests, and notes a thin one', () => {
    expect(judge('error_rate < 1% after', seen(always(20), always(20))).status).toBe('inconclusive')
    expect(judge('latency_p99 < 1s', seen(always(20), always(20), { rate: 2 }))).toMatchObject({
      thin: true,
      note: 'from only 20 requests',
    })
  })

  it('is not met by the latency of requests that all failed', () => {
    expect(judge('latency_p95 < 1s', seen(always(20), failing(1))).status).toBe('inconclusive')
  })

  it.each([1000, 2000, 3000])('is not met by requests that were given up after %i ms', (timeout) => {
    const hanging = seen(always(20), (index) => (index % 2 ? 20 : { latency: timeout, error: TIMED_OUT }), { timeout })
    expect(judge(`latency_p95 < ${timeout}ms`, hanging).status).toBe('missed')
    expect(judge('latency_p95 < 5s', hanging).status).toBe('inconclusive')
  })
})

describe('a relative criterion', () => {
  const twice = (baseline, during) => judge('latency_p95 < 2x baseline', seen(baseline, during))
  const burst = (calm, high) => (index) => (index < 50 ? high : calm)

  it('is met under the bound, and missed clearly over it', () => {
    expect(twice(always(100), always(190)).status).toBe('met')
    expect(twice(always(100), always(220)).status).toBe('missed')
  })

  it('is met when the value equals the bound', () => {
    expect(judge('errors < baseline', seen(always(20), always(20))).status).toBe('met')
  })

  it('forgives a latency within the noise floor, and says so', () => {
    expect(twice(always(1), always(6))).toMatchObject({ status: 'met', note: expect.stringContaining('noise floor') })
    expect(twice(always(1), always(8)).status).toBe('missed')
  })

  it('is inconclusive when one burst puts it over the bound', () => {
    expect(twice(always(100), burst(100, 500))).toMatchObject({
      status: 'inconclusive',
      observed: expect.closeTo(500, -1),
    })
  })

  it('must hold against the lower limit of an unsteady baseline', () => {
    expect(twice(burst(100, 500), always(400)).note).toContain('too unsteady')
    expect(twice(burst(100, 500), always(150)).status).toBe('met')
  })

  it('allows for chance in an error rate', () => {
    const status = (every) => judge('error_rate < baseline + 1%', seen(always(20), failing(every))).status
    expect([200, 70, 10].map(status)).toEqual(['met', 'inconclusive', 'missed'])
  })

  it('judges a lower bound from the other side', () => {
    const status = (every) => judge('throughput > 0.8x baseline', seen(always(20), failing(every))).status
    expect([10, 2].map(status)).toEqual(['met', 'missed'])
  })

  it('seldom calls an unchanged bursty service slower, or a slower one unchanged', () => {
    expect(verdictShares(SERVICES['short bursts'], 1, 25).missed).toBeLessThanOrEqual(0.01)
    expect(verdictShares(SERVICES['short bursts'], 3, 25).met).toBeLessThanOrEqual(0.02)
  })
})

describe('a criterion on a metric', () => {
  const phases = ['baseline', 'during'].map((name, index) => ({
    name,
    start: index * 10_000,
    end: (index + 1) * 10_000,
  }))
  const reading = (value) => (typeof value === 'number' ? { min: value, max: value, avg: value, sum: value } : value)
  /** One sample a second: ten of the baseline, then these. */
  const metric = (during, gauge) => ({
    phases,
    gauges: [
      {
        gauge: { name: 'queue', lag: 0, ...gauge },
        samples: [...Array(10).fill(3), ...during].map((value, second) => ({ time: second * 1000, ...reading(value) })),
      },
    ],
  })

  it.each([
    ['queue < 5', 'missed', 7],
    ['queue >= 3', 'missed', 2],
    ['queue.avg < 5', 'met', 4],
    ['queue.max > 5', 'met', 7],
    ['queue == 3', 'missed', 7],
  ])('%s is %s', (text, status, observed) => {
    expect(judge(text, metric([3, 7, 2]))).toMatchObject({ status, observed: expect.closeTo(observed) })
  })

  it('sees a dip below a baseline that it must equal', () => {
    expect(judge('queue == baseline', metric([3, 2, 3]))).toMatchObject({ status: 'missed', observed: 2 })
  })

  it('counts no sample within the lag, and no stale one', () => {
    expect(judge('queue < 5', metric([1, 1], { lag: 2000 })).status).toBe('inconclusive')
    expect(judge('queue < 5', metric([{ ...reading(1), stale: true }])).status).toBe('inconclusive')
  })

  it('is not met when its source hung for much of the phase, but survives one gap', () => {
    const gap = { error: 'it does not answer' }
    expect(judge('queue < 5', metric([1, 1, 1, 1, 1, gap])).note).toContain('no data for 50% of the time')
    expect(judge('queue < 5', metric([1, 1, gap, 1, 1, 1])).status).toBe('met')
  })

  it('adds up a counter', () => {
    expect(judge('queue < 2', metric([1, 0, 1], { counter: true })).observed).toBe(2)
  })
})

it.each([
  [400, 'met'],
  [6000, 'missed'],
  [Infinity, 'missed'],
  [undefined, 'inconclusive'],
])('a recovery time of %s is %s against 5s', (time, status) => {
  expect(judge('recovery_time < 5s', { recovery: { time, standings: [] } }).status).toBe(status)
})
