// Whether the probes use what a fault breaks, on simulated time. The probe sends 20 requests a second.
import { describe, expect, it } from 'vitest'
import { FAULT, simulate } from './simulation.js'

const perSecond = (rate) => (at) => Math.floor((rate * at.time) / 1000)
const byProbes = (share) => (at) => Math.floor(share * at.sent)
const both = (a, b) => (at) => a(at) + b(at)
const met = (traffic) => () => ({ state: 'on', text: 'it met some', traffic })

/** A total that grows as `total` does, but only while `flows`. */
function only(flows, total) {
  const seen = { last: 0, sum: 0 }
  const every = (at) => {
    if (flows(at)) seen.sum += total(at) - seen.last
    seen.last = total(at)
  }
  return { traffic: () => seen.sum, every }
}

const LOOSE = { success_criteria: ['timeouts == 0'] }

describe('a fault that the probes do not feel', () => {
  it.for([
    ['each request uses', { traffic: byProbes(1) }],
    ['one request in twenty uses, as behind a cache', { traffic: byProbes(0.05) }],
    ['a circuit breaker soon spares', { traffic: byProbes(1), read: met(3) }],
    ['another program uses too, three times as much', { traffic: both(byProbes(1), perSecond(60)) }],
    ['is very busy, and mostly through them', { traffic: both(byProbes(50), perSecond(300)) }],
    ['they use only under the fault, as a fallback', { traffic: () => 0, read: ({ into }) => met(into / 50)() }],
  ])('passes if it breaks something that %s', async ([, fault]) => {
    expect(await simulate({}, { faults: [fault] })).toMatchObject({ verdict: 'passed', warnings: [] })
  })

  it.for([
    ['gets no traffic', { traffic: () => 0 }, 'it got no traffic in the baseline'],
    ['only another program uses', { traffic: perSecond(40), read: met(160) }, 'went on while they paused'],
    [
      'another program uses in bursts',
      { traffic: ({ time }) => 100 * Math.floor((time + 3000) / 5000) },
      'went on while',
    ],
    ['such a burst reaches only under the fault', { traffic: () => 0, read: met(100) }, 'only a burst'],
    ['is too busy for their share to be made out', { traffic: perSecond(5000) }, 'only a higher `rate`'],
    [
      'is that busy, and a little less so by chance while they pause',
      { traffic: ({ time }) => 5 * time - Math.max(0, time - 4000) / 2 },
      'only a higher `rate`',
    ],
    ['only a background job polls', { traffic: perSecond(1), read: met(4) }, 'went on while they paused'],
    ['only an idle connection reaches', { traffic: () => 0, read: met(1) }, 'next to no traffic while they sent 80'],
    ['has no counter, and hardly any traffic', { read: met(3) }, 'next to no traffic'],
    ['cannot be counted', { traffic: () => Promise.reject(new Error('No ss.')) }, 'could not be counted (No ss)'],
  ])('is inconclusive if it breaks something that %s', async ([, fault, why]) => {
    const run = await simulate({}, { faults: [fault] })
    expect(run).toMatchObject({ verdict: 'inconclusive', broken: ['landed'], left: 0 })
    expect([run.reason, run.error.hint]).toEqual([expect.stringContaining(why), expect.stringContaining('indirect')])

    const allowed = await simulate({ faults: [{ ...FAULT, indirect: true }] }, { faults: [fault] })
    expect(allowed.verdict).toBe('passed')
  })
})

describe('a fault that the probes feel', () => {
  it.for([
    ['errors', ({ on }) => (on ? '503' : 10)],
    ['a wait', ({ on }) => (on ? 100 : 10)],
  ])('as %s needs no other evidence, and only a brief pause', async ([, service]) => {
    const counted = await simulate(LOOSE, { service, faults: [{ traffic: perSecond(40) }] })
    expect(counted.verdict).toBe('passed')
    expect(counted.took - (await simulate(LOOSE, { service })).took).toBeLessThan(1700)
  })

  it('needs no pause at all if it is a delay', async () => {
    const fields = { ...LOOSE, faults: [{ type: 'network_latency', latency: '90ms', ports: [6379] }] }
    const service = ({ on }) => (on ? 100 : 10)
    const counted = await simulate(fields, { service, faults: [{ traffic: perSecond(40) }] })
    expect(counted).toMatchObject({ verdict: 'passed', took: (await simulate(fields, { service })).took })
  })

  it('does not vouch for another that is on at the same time', async () => {
    const faults = [FAULT, { ...FAULT, name: 'idle' }]
    const run = await simulate(
      { ...LOOSE, faults },
      { service: ({ on }) => (on ? '503' : 10), faults: [{ traffic: byProbes(1) }, { traffic: () => 0 }] },
    )
    expect([run.verdict, run.reason]).toEqual(['inconclusive', expect.stringContaining('what "idle" broke')])
  })
})

it.for([
  [() => 0, 'inconclusive'],
  [({ time }) => Math.min(time, 1000), 'passed'],
  [({ into }) => Math.max(0, into), 'passed'],
])('with no probe, the checks must have used it', async ([traffic, verdict]) => {
  const fields = { probes: [], success_criteria: [], checks: [{ name: 'suite', run: 'suite' }] }
  const run = await simulate(fields, { checks: { suite: () => ({ takes: 500 }) }, faults: [{ traffic }] })
  expect(run.verdict).toBe(verdict)
})

it('needs no traffic if each check passes only under a fault', async () => {
  const fields = { probes: [], success_criteria: [], checks: [{ name: 'alert', run: 'alert', baseline: false }] }
  const run = await simulate(fields, { checks: { alert: () => ({ takes: 500 }) }, faults: [{ traffic: () => 0 }] })
  expect(run.verdict).toBe('passed')
})

describe('traffic that stops', () => {
  const KILL = { victims: [], traits: { once: true, instant: true } }
  const untilTheFault = ({ into }) => into < 0
  const judged = async (flows, total, plan) => {
    const { traffic, every } = only(flows, total)
    const { verdict, reason } = await simulate({}, { faults: [{ traffic, ...plan }], every })
    return `${verdict}: ${reason}`
  }

  it.for([
    ['another program that the fault ends', untilTheFault, {}, /^inconclusive: .* stopped though they went on/],
    ['a cache that is filled at the start', ({ time }) => time < 2000, {}, /^inconclusive: .* stopped though/],
    ['a job that ends late in the baseline', ({ time }) => time < 3900, {}, /^inconclusive: .* stopped though/],
    ['that job, before a kill', ({ time }) => time < 3900, KILL, /^inconclusive: .* stopped though/],
    ['that cache, before a kill', ({ time }) => time < 2000, KILL, /^inconclusive: .* stopped though/],
    ['another client of what a kill ends for good', untilTheFault, KILL, /^inconclusive: .* while they paused/],
  ])('is not taken for the probes, if it is that of %s', async ([, flows, plan, outcome]) => {
    expect(await judged(flows, perSecond(40), plan)).toMatch(outcome)
  })

  it.for([
    ['a circuit breaker stays open for good', untilTheFault, 1, {}],
    ['it is little, and a breaker outlasts the after phase', (at) => untilTheFault(at) || at.since > 5000, 0.2, {}],
    ['a kill ends its target for good', untilTheFault, 1, KILL],
  ])('is theirs though %s', async ([, flows, share, plan]) => {
    expect(await judged(flows, byProbes(share), plan)).toMatch(/^passed/)
  })

  it('for the pause before a kill is no outage to a stop condition, and no gap in what the probes owe', async () => {
    const stop_conditions = ['error_rate > 5%', 'throughput < 10/s']
    const faults = [{ traffic: byProbes(0.05), ...KILL }]
    const run = await simulate({ stop_conditions, baseline: '10s' }, { service: () => 200, faults })
    const [baseline, during] = ['baseline', 'during'].map((name) => run.phases.find((phase) => phase.name === name))
    expect([run.verdict, during.start - baseline.end > 10_000], run.reason).toEqual(['passed', true])
  })

  it.for([
    ['a pause', undefined],
    ['a fault that meets traffic', met(160)],
  ])('is not assumed when it can no longer be counted after %s', async ([, read]) => {
    const traffic = (at) => (at.into < 0 ? perSecond(40)(at) : Promise.reject(new Error('No ss.')))
    const { verdict, reason } = await simulate({}, { faults: [{ traffic, read }] })
    expect([verdict, reason]).toEqual(['inconclusive', expect.stringContaining('could not be counted (No ss)')])
  })
})
