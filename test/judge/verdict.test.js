import { describe, expect, it } from 'vitest'
import { decide, faultyBaseline, score, suiteVerdict } from '../../src/judge/verdict.js'
import { criterion, record } from './simulation.js'

const fault = (fields) => ({ type: 'cpu_stress', landed: true, removed: true, evidence: 'idle', ...fields })
const criteria = (...statuses) => statuses.map((status) => ({ text: status, status, note: 'why' }))
const decided = (fields) => decide({ errors: [], faults: [fault()], criteria: criteria('met'), ...fields })

describe('the verdict', () => {
  it.each([
    ['passed', 'everything holds', { criteria: criteria('met', 'manual') }],
    ['inconclusive', 'there is only prose', { criteria: criteria('manual') }],
    ['inconclusive', 'a criterion has no data', { criteria: criteria('met', 'inconclusive') }],
    ['inconclusive', 'one fault did not land', { faults: [fault(), fault({ landed: false })] }],
    ['failed', 'a criterion is missed', { criteria: criteria('inconclusive', 'missed') }],
    ['aborted', 'a signal cut it short', { errors: [{ verdict: 'aborted' }], criteria: criteria('missed') }],
    ['error', 'a fault stays', { errors: [{ verdict: 'aborted' }], faults: [fault({ removed: false })] }],
  ])('is %s when %s', (verdict, _, fields) => {
    expect(decided(fields).verdict).toBe(verdict)
  })

  it('names each type of fault once', () => {
    const faults = ['cpu_stress', 'disk_fill', 'cpu_stress', 'command'].map((type) => fault({ type }))
    expect(decided({ faults }).reason).toBe('The criterion was met with cpu_stress, disk_fill and command in place.')
  })

  it('of a suite is the worst one', () => {
    const all = ['passed', 'inconclusive', 'failed'].map((verdict) => ({ name: verdict, verdict, reason: 'Why.' }))
    expect(suiteVerdict(all)).toEqual({ verdict: 'failed', reason: 'failed: Why.' })
  })
})

describe('a baseline', () => {
  const faulty = (text, outcome) =>
    faultyBaseline([criterion(text)], { requests: [record({ baseline: [2, () => outcome] })], gauges: [], spans: [] })

  it('is refused when it misses an absolute request criterion, or is down', () => {
    expect(faulty('latency_max < 100ms', 200)).toBe('The baseline already misses "latency_max < 100ms" (200ms on web).')
    expect(faulty('queue < 1', { latency: 1, error: 'ECONNREFUSED' })).toContain(
      'fail without any fault (ECONNREFUSED)',
    )
  })

  it.each(['latency_p95 < 0.5x baseline', 'queue >= 3'])('is not held to %s', (text) => {
    expect(faulty(text, 200)).toBeUndefined()
  })
})

describe('the score', () => {
  const ran = (...statuses) => ({ phases: [{}], criteria: criteria(...statuses) })

  it('weighs experiments equally, and leaves out manual checks', () => {
    expect(score([ran('met', 'manual'), ran('met', 'missed', 'inconclusive', 'missed')])).toBe(62.5)
  })

  it('is null when nothing was judged', () => {
    expect(score([ran('manual'), { ...ran('inconclusive'), phases: [] }])).toBeNull()
  })
})
