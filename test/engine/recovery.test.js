// The whole loop on simulated time: whether, and when, the service came back.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { describe, expect, it } from 'vitest'
import { FAULT, oneIn, simulate, WEB } from './simulation.js'

/** A service that takes 10 ms until the faults are over, and then does as `afterwards` says. */
const recovering = (afterwards, fields, more) =>
  simulate(fields, { service: ({ since }) => (since < 0 ? 10 : afterwards(since)), ...more })

const between = (time, from, to) => time >= from && time < to
const about = (ms) => expect.closeTo(ms, -2.2)
const LONG = { baseline: '10s' }

it.each([
  ['errors', '500'],
  ['slow answers', 300],
  ['hanging', 60_000],
])('recovery is the first good request after %s, and the after phase starts there', async (_, bad) => {
  const run = await recovering((since) => (since < 2340 ? bad : 10))
  expect(run).toMatchObject({ verdict: 'passed', recovery_time: about(2340) })
  expect(run.probes[0].after).toMatchObject({ errors: 0, samples: 80, latency_max: 10 })
})

it('a stray error or slow request changes nothing', async () => {
  const run = await recovering((since) => (between(since, 1500, 1550) ? '500' : between(since, 2500, 2550) ? 900 : 10))
  expect(run).toMatchObject({ verdict: 'passed', recovery_time: 0 })
})

it.each([
  ['stays slow', () => 40, 'web is still slow: p95 40ms, against 9.96ms before'],
  ['keeps failing', () => '502', 'web is still failing: 100% status 502'],
  ['fails one request in five', ((bad) => () => (bad() ? '502' : 10))(oneIn(5)), 'web is still failing'],
  ['hangs', () => 60_000, 'web is still failing: 100% timed out'],
])('a service that %s has not recovered', async (_, afterwards, problem) => {
  const run = await recovering(afterwards)
  expect(run).toMatchObject({ verdict: 'failed', recovered: false, recovery_time: undefined })
  expect(run.reason).toContain(`did not recover within 10s: ${problem}`)
})

it('a median that stays high is not hidden by a long tail in the baseline', async () => {
  const slow = oneIn(10)
  expect((await simulate({}, { service: ({ since }) => (since >= 0 ? 100 : slow() ? 200 : 20) })).recovered).toBe(false)
})

it.each([20, 500])("the baseline's own errors are allowed, at %i requests a second", async (rate) => {
  const flaky = oneIn(10)
  const run = await simulate(
    { probes: [{ ...WEB, rate }], success_criteria: ['error_rate < 20%'] },
    { service: () => (flaky() ? '500' : 10) },
  )
  expect(run).toMatchObject({ verdict: 'passed', recovery_time: about(0) })
})

it('a slow probe gets wider windows', async () => {
  const { history, verdict } = await simulate({ probes: [{ ...WEB, rate: 1 }] })
  expect(verdict).toBe('passed')
  expect(history.now - history.faults[0].removedAt).toBeGreaterThan(8000)
})

describe('after it came back', () => {
  it.each([3500, 7000, 9900])('a service that dies at %i ms of a 10 s after phase fails', async (death) => {
    const run = await recovering((since) => (since >= death ? 'ECONNREFUSED' : 10), {
      ...LONG,
      recovery_timeout: '15s',
    })
    expect(run.verdict).toBe('failed')
    expect(run.reason).toMatch(/^The service came back, and broke again about .*100% ECONNREFUSED/)
  })

  it('a relapse starts recovery, and the after phase, again', async () => {
    const run = await recovering((since) => (between(since, 4000, 6500) ? '500' : 10), LONG)
    expect(run).toMatchObject({ verdict: 'passed', recovery_time: about(6500) })
    expect(run.announced.slice(-4)).toEqual(['recovery', 'after', 'recovery', 'after'])
    expect(run.probes[0].after).toMatchObject({ errors: 0, samples: 200 })
  })

  it('errors that never fill two windows in a row still fail it, if they are clearly above the baseline', async () => {
    const run = await recovering((since) => (since > 3000 && between(since % 2000, 200, 700) ? '500' : 10), LONG)
    expect(run).toMatchObject({ verdict: 'failed', recovered: false })
    expect(run.reason).toMatch(/did not stay recovered: 30 of 200 requests of web failed .*against 0% before/)
  })

  it.each([
    [400, 'failed'],
    [150, 'passed'],
  ])('answers of %i ms against a limit of 200 ms are %s', async (latency, verdict) => {
    const run = await recovering((since) => (since > 4000 ? latency : 10), {
      ...LONG,
      success_criteria: ['latency_p95 < 200ms'],
    })
    expect(run.verdict).toBe(verdict)
    expect(run.warnings).toEqual(verdict === 'passed' ? [expect.stringContaining('slower than in the baseline')] : [])
  })
})

it.each([
  ['one request in eight', 8, {}],
  ['every request, though recovered_when limits only errors', 1, { recovered_when: ['error_rate < 1%'] }],
])('a service that stays far over its latency limit for %s has not recovered', async (_, n, fields) => {
  const slow = oneIn(n)
  const run = await recovering(() => (slow() ? 1800 : 10), { success_criteria: ['latency_p95 < 200ms'], ...fields })
  expect(run).toMatchObject({ verdict: 'failed', reason: expect.stringContaining('misses "latency_p95 < 200ms"') })
})

it('errors afterwards that are too few to be clear get a warning, if they are over the limit', async () => {
  const bad = oneIn(8)
  const run = await recovering(() => (bad() ? '500' : 10), { ...LONG, probes: [{ ...WEB, rate: 5 }] })
  expect(run).toMatchObject({ verdict: 'passed', warnings: [expect.stringMatching(/^After the faults, web had 12%/)] })
})

it('a recovery that takes too long says what held it back', async () => {
  const run = await recovering((since) => (since < 3000 ? '502' : 10), { success_criteria: ['recovery_time < 2s'] })
  expect(run.reason).toMatch(/^Missed "recovery_time < 2s" \(3.*web is still failing: 100% status 502\)/)
})

it.each([
  ['500ms', 'passed'],
  ['100ms', 'failed'],
])('10 ms before and 50 ms after, beside a limit of %s, is %s', async (limit, verdict) => {
  expect(
    (await recovering(() => 50, { success_criteria: [`latency_p95 < ${limit}`, 'recovery_time < 5s'] })).verdict,
  ).toBe(verdict)
})

describe('recovered_when', () => {
  const under = (recovered_when, afterwards) => recovering(afterwards, { recovered_when })

  it('replaces the comparison with the baseline', async () => {
    const run = await under(['latency_p95 < 300ms'], (since) => (since < 1000 ? 900 : 200))
    expect(run).toMatchObject({ verdict: 'passed', recovery_time: about(1000) })
  })

  it('allows for chance, in a service whose slow requests are within its limit', async () => {
    const random = xoroshiro128plus(3)
    const service = () => (uniformInt(random, 1, 100) <= 3 ? 300 : 5)
    const fields = {
      probes: [{ ...WEB, rate: 50 }],
      recovered_when: ['latency_p95 < 100ms'],
      success_criteria: ['recovery_time < 2s'],
    }
    for (let run = 0; run < 10; run++) expect((await simulate(fields, { service })).verdict).toBe('passed')
  })

  it('can be stricter than it, and is named', async () => {
    expect((await under(['latency_max < 12ms'], () => 13)).reason).toContain('web still misses "latency_max < 12ms"')
  })

  it.each([
    ['error_rate < 30%', 'passed'],
    ['availability > 70%', 'passed'],
    ['errors == 0', 'failed'],
    ['error_rate < 10%', 'failed'],
  ])('%s, when one request in five goes on failing, is %s', async (condition, verdict) => {
    const bad = oneIn(5)
    expect((await under([condition], () => (bad() ? '500' : 10))).verdict).toBe(verdict)
  })

  it.each(['latency_p95 < 300ms', 'timeouts == 0'])(
    '%s alone is not met by a service that is down',
    async (condition) => {
      expect((await under([condition], () => 'ECONNREFUSED')).verdict).toBe('failed')
    },
  )

  it.each([
    [3000, { verdict: 'passed', recovery_time: expect.closeTo(3250, -2.8) }],
    [Infinity, { verdict: 'failed', reason: expect.stringContaining('queue is 90, which misses "queue < 10"') }],
  ])('waits for a gauge that drains after %d ms', async (drained, outcome) => {
    const probes = [WEB, { name: 'queue', type: 'prometheus', query: 'queue' }]
    const gauges = { queue: ({ into, since }) => (into >= 0 && since < drained ? 90 : 0) }
    expect(await simulate({ probes, recovered_when: ['queue < 10'] }, { gauges })).toMatchObject(outcome)
  })
})

describe('after a kill', () => {
  const faults = [{ abrupt: true, traits: { once: true, instant: true } }]

  it.each([
    [0, 1500],
    [5000, 5600],
  ])('an outage from %i to %i ms is timed from the kill', async (from, to) => {
    const service = ({ into }) => (between(into, from, to) ? 'ECONNREFUSED' : 10)
    const run = await simulate({ duration: '10s', success_criteria: ['recovery_time < 9s'] }, { faults, service })
    expect(run).toMatchObject({ verdict: 'passed', recovery_time: about(to) })
  })

  it('the time stays sharp over a long run, in a bounded history', async () => {
    const service = ({ into }) => (between(into, 0, 1500) ? 'ECONNREFUSED' : 10)
    const run = await simulate({ duration: '5m', success_criteria: ['recovery_time < 9s'] }, { faults, service })
    expect(run.recovery_time).toEqual(about(1500))
    expect(run.history.requests[0].slices.length).toBeLessThan(1800)
  })

  it.each([
    [2000, { verdict: 'passed', recovery_time: expect.closeTo(2250, -2.8) }],
    [Infinity, { verdict: 'failed', reason: expect.stringContaining('2 of 3 pods are Ready') }],
  ])('the pods must be Ready again, which takes %d ms', async (replaced, outcome) => {
    const gauges = { 'pods.ready': ({ into }) => (between(into, 0, replaced) ? 2 : 3) }
    const pods = [{ abrupt: true, traits: { once: true, instant: true, takesPods: true } }]
    expect(await simulate({}, { faults: pods, gauges })).toMatchObject(outcome)
  })
})

describe("TCP's back-off", () => {
  const after = (length, wait, traits) =>
    recovering(
      (since) => (since < wait ? 60_000 : 10),
      { duration: length, recovery_timeout: '30s', success_criteria: ['recovery_time < 5s'] },
      { faults: [{ traits }] },
    )

  it.each([
    ['12s', 1200, 'passed'],
    ['14s', 12_400, 'failed'],
  ])('is named when %s of dropped packets take %i ms to recover from', async (length, wait, verdict) => {
    const run = await after(length, wait, { dropsPackets: true })
    expect(run).toMatchObject({
      verdict,
      reason: expect.stringContaining(`After ${length} of dropped packets, TCP's back-off`),
    })
  })

  it.each([
    ['no packet was dropped', '14s', {}],
    ['the fault was too short to explain it', '2s', { dropsPackets: true }],
  ])('is no excuse when %s', async (_, length, traits) => {
    expect((await after(length, 12_400, traits)).reason).not.toContain('back-off')
  })
})

describe('with no request probe', () => {
  const fields = (check) => ({
    probes: [],
    success_criteria: [],
    duration: '60s',
    checks: [{ name: 'smoke', run: 'smoke', ...check }],
  })
  const brokenFor = (length, takes) => ({
    checks: { smoke: ({ since }) => ({ takes, code: between(since, 0, length) ? 7 : 0 }) },
  })

  it('the checks run again until they pass', async () => {
    const run = await simulate(fields(), brokenFor(3000))
    expect(run).toMatchObject({ verdict: 'passed', recovered: true, checks: [{ after: { status: 'passed' } }] })
    expect(run.reason).toContain('the checks passed again afterwards')
  })

  it('a victim that nothing restarts fails the run', async () => {
    const run = await simulate(fields(), brokenFor(Infinity))
    expect(run.reason).toBe('The service did not recover within 10s: the check "smoke" exited with status 7.')
  })

  it('a suite that takes longer than recovery_timeout may finish', async () => {
    expect((await simulate(fields(), brokenFor(0, 40_000))).verdict).toBe('passed')
  })

  it('a check that need not pass without faults shows nothing, and the reason says so', async () => {
    const run = await simulate(fields({ baseline: false }), brokenFor(Infinity))
    expect(run).toMatchObject({
      verdict: 'passed',
      recovered: undefined,
      reason: expect.stringContaining('Recovery was not measured'),
    })
  })
})

it('after a stop condition, the run waits until the service is well again', async () => {
  const service = ({ on, since }) => (on || between(since, 0, 4000) ? '500' : 10)
  const run = await simulate({ faults: [FAULT], duration: '60s', stop_conditions: ['error_rate > 5%'] }, { service })
  expect(run).toMatchObject({ verdict: 'failed', recovered: true, recovery_time: about(4000), left: 0 })
  expect(run.reason).toMatch(/^The stop condition "error_rate > 5%" fired: on web, .* × status 500/)
  expect(run.faults[0].end - run.faults[0].start).toBeLessThan(1000)
})
