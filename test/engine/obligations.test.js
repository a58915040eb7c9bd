// The whole loop on simulated time: what a pass needs, one obligation at a time.
import { describe, expect, it } from 'vitest'
import { judge } from '../../src/judge/judge.js'
import { ChaosError } from '../../src/model/errors.js'
import { FAULT, freeze, OFF, ON, oneIn, simulate, throws, WEB } from './simulation.js'

const crashing = (when) => ({
  api: (at) => when(at) && { code: 1, output: 'starting\nError: read ECONNRESET\n    at read' },
})
const API = { background: [{ name: 'api', run: 'api' }] }
const traffic = (count) => ({ ...ON, traffic: count, text: count ? `${count} packets matched` : 'no packet matched' })

it('a healthy service passes, through every phase, and nothing is left', async () => {
  const run = await simulate(API)
  expect(run).toMatchObject({ verdict: 'passed', broken: [], left: 0, recovered: true, recovery_time: 0, warnings: [] })
  expect(run.announced).toEqual(['ready', 'warmup', 'baseline', 'during', 'recovery', 'after'])
  expect(run.probes[0].during).toMatchObject({ samples: 80, outcomes: { 200: 80 }, throughput: 20 })
})

it.each([
  ['landed', 'inconclusive', { faults: [{ read: ({ into }) => (into < 2000 ? ON : OFF) }] }],
  ['covered', 'inconclusive', { every: freeze(500, 3000) }],
  ['met', 'failed', { service: ({ on }) => (on ? '500' : 10) }],
  ['alive', 'failed', { background: crashing(({ on }) => on) }],
  ['recovered', 'failed', { service: ({ since }) => (since >= 0 ? '500' : 10) }],
  ['removed', 'error', { faults: [{ undoFixture: throws(new ChaosError('It is stuck.', 'Remove it.')) }] }],
])('a run that breaks only "%s" is %s', async (obligation, verdict, behaviour) => {
  expect(await simulate(API, behaviour)).toMatchObject({ verdict, broken: [obligation] })
})

describe('landed', () => {
  const landing = (fault, fields) => simulate({ duration: '10s', ...fields }, { faults: [fault] })

  it.each([
    [1000, 'passed'],
    [3000, 'inconclusive'],
  ])('a fault that is absent for %i ms of 10 s is %s, though it is on at the end', async (absent, verdict) => {
    const run = await landing({ read: ({ into }) => (into > 2000 && into <= 2000 + absent ? OFF : ON) })
    expect(run.verdict).toBe(verdict)
  })

  it('says how much of the time it was seen', async () => {
    const { reason } = await landing({ read: ({ into }) => (into < 1000 ? ON : OFF) })
    expect(reason).toBe('command did not stay in effect: seen in only 1 of 11 readings; otherwise it was off.')
  })

  it('a fault that something else took away did not land, however late', async () => {
    const read = ({ into }) => (into < 9500 ? ON : { state: 'lost', text: 'something else deleted it' })
    expect((await landing({ read })).verdict).toBe('inconclusive')
  })

  it('a kill needs one reading, however late', async () => {
    expect((await landing({ traits: { once: true }, read: ({ into }) => (into > 8000 ? ON : OFF) })).verdict).toBe(
      'passed',
    )
  })

  it.each([
    [1900, 'passed'],
    [3500, 'inconclusive'],
  ])('a stressor that takes %i ms of 4 s to build up is %s', async (ramp, verdict) => {
    const read = ({ into }) => (into < ramp ? { state: 'weak', text: 'building' } : ON)
    expect((await landing({ traits: { gradual: true }, read }, { duration: '4s' })).verdict).toBe(verdict)
  })

  it('a reading that fails is no evidence', async () => {
    expect(await landing({ read: throws(new Error('no route')) })).toMatchObject({
      verdict: 'inconclusive',
      broken: ['landed'],
    })
  })

  it('a network fault needs traffic on one of its sites, and the idle ones are named', async () => {
    const run = await landing({ sites: ['web-1', 'web-2'], read: (_, site) => traffic(site === 'web-1' ? 500 : 0) })
    expect(run.verdict).toBe('passed')
    expect(run.faults[0]).toMatchObject({
      idle: ['web-2'],
      evidence: 'web-1: 500 packets matched; no traffic on web-2',
    })
  })

  it('but must be in place on all of them', async () => {
    const run = await landing({ sites: ['web-1', 'web-2'], read: (_, site) => (site === 'web-1' ? traffic(500) : OFF) })
    expect(run).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('web-2: it was off') })
  })

  it.each([[[]], [['error_rate > 25%']]])(
    'a token that expires under a fault which matches nothing is not held against the service (stop conditions: %j)',
    async (stop_conditions) => {
      const service = ({ into }) => (into > 1000 ? '401' : 10)
      const run = await simulate({ stop_conditions }, { service, faults: [{ read: () => traffic(0) }] })
      expect(run.verdict).toBe('inconclusive')
      expect(run.reason).toMatch(/^There is no evidence that command landed: no packet matched.*web saw .*status 401/)
    },
  )

  it('a service that fails under a fault which then lapses is blamed', async () => {
    const faults = [{ read: ({ into }) => (into < 1000 ? ON : OFF) }]
    expect((await simulate({}, { faults, service: ({ on }) => (on ? '500' : 10) })).verdict).toBe('failed')
  })
})

describe('covered', () => {
  it('a run that is frozen for 18 s of a 20 s fault is inconclusive, with the rate that it really sent', async () => {
    const fields = { duration: '20s', success_criteria: ['error_rate < 1%', 'throughput > 19'] }
    const run = await simulate(fields, { service: () => 200, every: freeze(1000, 18_000) })
    expect(run.verdict).toBe('inconclusive')
    expect(run.reason).toMatch(/^The probe web sent only [56]\d of the 400 requests that were due in the during phase/)
    expect(run.probes[0].during).toMatchObject({ errors: 0, throughput: expect.closeTo(3, 0) })
  })

  it("a freeze counts against one fault's window, though the phase has enough", async () => {
    const faults = [{ ...FAULT, name: 'blip', duration: '3s' }, FAULT]
    const { reason } = await simulate({ faults, duration: '60s' }, { every: freeze(100, 2800) })
    expect(reason).toContain('due under "blip"')
  })

  it('a short stall is made up for', async () => {
    expect((await simulate({}, { every: freeze(1000, 700) })).verdict).toBe('passed')
  })

  describe('a check', () => {
    const late = { ...FAULT, name: 'late', start_after: '2s' }
    const fields = { faults: [FAULT, late], checks: [{ name: 'smoke', run: 'smoke' }] }
    const runs = ({ history }) => history.checks.filter(({ phase }) => phase === 'during').length

    it('that ended before a fault began is run again under it', async () => {
      const run = await simulate(fields, { checks: { smoke: ({ faults }) => ({ code: faults[1].on ? 22 : 0 }) } })
      expect(run).toMatchObject({
        verdict: 'failed',
        reason: 'Missed the check "smoke" under "late" (it exited with status 22).',
      })
    })

    it('that was still running then is not', async () => {
      const run = await simulate(fields, { checks: { smoke: () => ({ takes: 3000 }) } })
      expect([run.verdict, runs(run)]).toEqual(['passed', 1])
    })

    it('whose second run is cut short is inconclusive', async () => {
      const run = await simulate({ ...fields, duration: '3s' }, { checks: { smoke: () => ({ takes: 1500 }) } })
      expect(run).toMatchObject({ verdict: 'inconclusive', error: { hint: 'Lengthen `duration`.' } })
    })

    it('keeps the faults coming when there is no probe, and ends them after the last', async () => {
      const run = await simulate(
        { ...fields, probes: [], success_criteria: [], duration: '60s' },
        { checks: { smoke: () => ({}) } },
      )
      expect([run.verdict, runs(run)]).toEqual(['passed', 2])
      expect(run.took).toBeLessThan(3000)
    })
  })
})

describe('met', () => {
  const short = (duration) => ({ faults: [{ ...FAULT, name: 'blip', duration }], duration: '15s' })

  it('a short fault is not averaged away', async () => {
    const run = await simulate(
      { ...short('500ms'), success_criteria: ['error_rate < 5%'] },
      { service: ({ on }) => (on ? '502' : 10) },
    )
    expect(run.reason).toBe('Missed "error_rate < 5%" under "blip" (100% on web; 10 × status 502).')
    expect(run.criteria[0]).toMatchObject({ window: 'blip', observed: 1, during: expect.closeTo(1 / 30) })
  })

  it.each(['latency_p95 < 200ms', 'latency_p95 < 3x baseline'])('nor is it for %s', async (criterion) => {
    const run = await simulate(
      { ...short('500ms'), success_criteria: [criterion] },
      { service: ({ on }) => (on ? 400 : 10) },
    )
    expect(run.criteria[0]).toMatchObject({ status: 'missed', window: 'blip' })
  })

  it.for([
    ['ready.error_rate > 80%', '503', 'passed'],
    ['ready.availability == 0%', '503', 'passed'],
    ['ready.throughput < 1/s', '503', 'passed'],
    ['ready.latency_p50 > 100ms', 200, 'passed'],
    ['ready.error_rate > 80%', 10, 'failed'],
  ])('%s is asked of the fault alone: with %s under it, the run has %s', async ([criterion, answer, verdict]) => {
    const fields = { probes: [{ ...WEB, name: 'ready' }], success_criteria: [criterion, 'latency_max < 1s'] }
    const run = await simulate(fields, { service: ({ on }) => (on ? answer : 10) })
    expect(run, run.reason).toMatchObject({ verdict, warnings: [] })
  })

  it('one error among the few requests of a short fault misses nothing', async () => {
    const unlucky = oneIn(15)
    const run = await simulate(
      { ...short('1s'), success_criteria: ['error_rate < 2%'] },
      { service: ({ on }) => (on && unlucky() ? '502' : 10) },
    )
    expect(run.verdict).toBe('passed')
  })

  it('a fault that no request fell under cannot be judged', async () => {
    const faults = [{ ...FAULT, duration: '100ms' }]
    const run = await simulate({ faults, duration: '30s', baseline: '15s', probes: [{ ...WEB, rate: 0.1 }] })
    expect(run).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('web sent no request then') })
  })

  it('unless the criterion binds another probe that had requests then', async () => {
    const probes = [{ ...WEB, name: 'rare', rate: 0.1 }, WEB]
    const run = await simulate({ faults: [{ ...FAULT, duration: '200ms' }], duration: '12s', baseline: '15s', probes })
    expect(run.verdict).toBe('passed')
  })

  describe('answers that come only when the fault is lifted', () => {
    const patient = (...success_criteria) => ({ probes: [{ ...WEB, timeout: '10s' }], success_criteria })
    const heldFrom = (time) => ({ service: ({ on, into }) => ({ held: on && into >= time }) })

    it.each(['availability > 99%', 'error_rate < 1%', 'errors == 0', 'throughput > 15'])(
      'do not meet %s',
      async (criterion) => {
        const run = await simulate(patient(criterion), heldFrom(0))
        expect(run).toMatchObject({ verdict: 'inconclusive', broken: ['met'] })
        expect(run.reason).toContain('80 of 80 requests were answered only after the fault was lifted')
      },
    )

    it('nor when the first few were prompt', async () => {
      expect((await simulate(patient('availability > 99%'), heldFrom(500))).verdict).toBe('inconclusive')
    })

    it.each([
      ['latency_max < 5s', 'passed'],
      ['latency_max < 2s', 'failed'],
    ])('count beside %s, which makes the run %s', async (limit, verdict) => {
      expect((await simulate(patient('availability > 99%', limit), heldFrom(0))).verdict).toBe(verdict)
    })

    it('are no obstacle when every answer is as slow', async () => {
      expect((await simulate({}, { service: ({ on }) => (on ? 1200 : 10) })).verdict).toBe('passed')
    })
  })

  describe('a redirect', () => {
    const service = ({ on }) => (on ? { outcome: '302', body: 'Location: /error' } : 10)

    it('is an error when the baseline answered 2xx', async () => {
      const { verdict, probes } = await simulate({}, { service })
      expect(verdict).toBe('failed')
      expect(probes[0]).toMatchObject({ failures: ['302'], examples: [{ outcome: '302', text: 'Location: /error' }] })
    })

    it('sets off a stop condition', async () => {
      expect((await simulate({ stop_conditions: ['error_rate > 5%'] }, { service })).reason).toContain('fired')
    })

    it('is fine when the file expects it', async () => {
      expect((await simulate({ probes: [{ ...WEB, expect: { status: [200, 302] } }] }, { service })).verdict).toBe(
        'passed',
      )
    })

    it.for([
      ['failed', '303 to /thanks', '303 to /error'],
      ['failed', '303 to /orders/*', '303 to /orders/*/failed'],
      ['failed', '303 to /orders/*', '303 to /orders/*?error'],
      ['failed', '303 to /cart, /orders/*', '303 to /cart, /login'],
      ['passed', '303 to /orders/*', '303 to /orders/abcdef'],
      ['passed', '303 to /thanks', '302 to /thanks'],
      ['passed', '303 to /thanks', '303'],
    ])('gives %s when %s becomes %s', async ([verdict, usual, other]) => {
      const run = await simulate({}, { service: ({ on }) => (on ? other : usual) })
      expect([run.verdict, run.probes[0].failures]).toEqual([verdict, verdict === 'failed' ? [other] : []])
    })

    it.for([
      ['passed', '/posts/', undefined, '303 to /posts/*'],
      ['passed', '/', undefined, '303'],
      ['failed', '/posts/', '303 to /error', '303 to /error'],
    ])(
      'gives %s when each leads to a new word under %s, and under the fault to %s',
      async ([verdict, section, broken, seen]) => {
        let count = 0
        const word = () => String(count++).replace(/\d/g, (digit) => 'abcdefghij'[digit])
        const run = await simulate({}, { service: ({ on }) => (on && broken) || `303 to ${section}${word()}` })
        expect([run.verdict, Object.keys(run.probes[0].during.outcomes)]).toEqual([verdict, [seen]])
      },
    )
  })

  it.each([
    [['latency_p95 < 500ms'], 'inconclusive'],
    [['latency_p95 < 500ms', 'error_rate < 1% after'], 'inconclusive'],
    [['latency_p95 < 500ms', 'timeouts == 0'], 'passed'],
  ])('when most requests fail fast, %j is %s', async (success_criteria, verdict) => {
    const lucky = oneIn(7)
    expect((await simulate({ success_criteria }, { service: ({ on }) => (on && !lucky() ? '502' : 10) })).verdict).toBe(
      verdict,
    )
  })

  it('failures are counted by kind, with an example from under the fault', async () => {
    const kinds = [{ outcome: '500', body: 'pool is closed' }, '429', '401', 60_000]
    let sent = 0
    const service = ({ on, time }) => (on ? kinds[sent++ % 4] : time < 100 ? { outcome: '500', body: 'starting' } : 10)
    const { reason, probes } = await simulate({}, { service })
    expect(probes[0].during.outcomes).toEqual({ 500: 20, 429: 20, 401: 20, timeout: 20 })
    expect(probes[0].examples).toEqual([{ outcome: '500', text: 'pool is closed' }])
    for (const kind of ['status 500', 'status 429', 'status 401', 'timed out']) expect(reason).toContain(`20 × ${kind}`)
  })
})

describe('alive', () => {
  const named = { ...API, faults: [{ ...FAULT, name: 'db restarts' }] }

  it('a crash leads the reason, before the stop condition and the criteria that follow from it', async () => {
    const run = await simulate(
      { ...named, stop_conditions: ['error_rate > 25%'] },
      { background: crashing(({ into }) => into >= 100), service: ({ into }) => (into >= 100 ? 'ECONNREFUSED' : 10) },
    )
    expect(run.reason).toBe('api exited with status 1, 0.1s into "db restarts": Error: read ECONNRESET')
    expect(run.processes).toMatchObject([
      { name: 'api', exit_code: 1, crashed: true, restarts: 0, output: expect.stringContaining('at read') },
    ])
  })

  it.for([
    ['as the fault begins', [100], 'failed'],
    ['long after it began', [3000], 'passed'],
    ['then, and in the baseline too', [-2000, 100], 'passed'],
    ['then, and much later too', [100, 6000], 'passed'],
  ])('a container that ends with 0 and is restarted %s', async ([, times, verdict]) => {
    const { experiment, history } = await simulate({})
    const exits = times.map((time) => ({ time: history.faults[0].beganAt + time, code: 0, excerpt: '' }))
    const worker = { name: 'worker', kind: 'container', exits, restarts: exits.map(({ time }) => time + 100) }
    expect(judge(experiment, { ...history, processes: [worker] }).verdict).toBe(verdict)
  })

  it('a crash after the faults counts too', async () => {
    const { reason } = await simulate(named, { background: crashing(({ since }) => since >= 3500) })
    expect(reason).toContain('3.5s after "db restarts" ended')
  })

  it.each([
    ['while it was starting', 0, 'error'],
    ['before any fault', 2000, 'inconclusive'],
  ])('a crash %s keeps the faults out', async (when, time, verdict) => {
    const run = await simulate(API, { background: crashing((at) => at.time >= time) })
    expect(run).toMatchObject({
      verdict,
      reason: expect.stringContaining(when),
      faults: [{ landed: false, removed: true }],
    })
    expect(run.announced).not.toContain('during')
  })

  it('a crash under a fault that never took effect is inconclusive, and told', async () => {
    const run = await simulate(API, { background: crashing(({ on }) => on), faults: [{ read: () => OFF }] })
    expect(run).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('api exited with status 1') })
  })

  it.for([
    ['long after the fault began, saying nothing of an error', 3000, 'Seeded 100 rows', 'passed'],
    ['as the fault begins', 0, 'Bye', 'inconclusive'],
    ['just after it printed an error', 3000, 'Error: read ECONNRESET', 'inconclusive'],
  ])('a command that ends with status 0 %s', async ([, time, output, verdict]) => {
    const run = await simulate(API, { background: { api: ({ into }) => into >= time && { code: 0, output } } })
    expect(run).toMatchObject({ verdict, processes: [{ exit_code: 0, crashed: false }] })
    expect([run.reason, ...run.warnings].join()).toContain('api exited with status 0')
  })

  it.each([
    ['a command fault lists it', { faults: [{ ...FAULT, ends: ['api'] }] }, {}],
    ['a kill hit it', {}, { victims: ['100'] }],
  ])('it may end when %s', async (_, fields, fault) => {
    const run = await simulate({ ...API, ...fields }, { background: crashing(({ on }) => on), faults: [fault] })
    expect(run).toMatchObject({ verdict: 'passed', processes: [{ exit_code: 1, crashed: false }] })
  })

  it.each([
    ['`ends`', { ends: ['api'], duration: '1s' }, {}],
    ['a kill', {}, { victims: ['100'], traits: { once: true } }],
  ])('%s is no excuse for a crash under a later fault', async (_, first, fault) => {
    const faults = [
      { ...FAULT, ...first },
      { ...FAULT, name: 'later', start_after: '3s' },
    ]
    const run = await simulate({ ...API, faults }, { background: crashing((at) => at.faults[1].on), faults: [fault] })
    expect(run).toMatchObject({ verdict: 'failed', reason: expect.stringContaining('into "later"') })
  })

  it('nor is it excused before that fault has begun', async () => {
    const faults = [FAULT, { ...FAULT, start_after: '2s', ends: ['api'] }]
    expect((await simulate({ ...API, faults }, { background: crashing(({ on }) => on) })).verdict).toBe('failed')
  })
})

describe('removed', () => {
  it('an undo that fails is an error with its remedy, and the other faults are undone', async () => {
    const undo = throws(new ChaosError('It is stuck.', 'Remove it.'))
    const run = await simulate({ faults: [{ ...FAULT, duration: '1s' }, FAULT] }, { faults: [{ undo }] })
    expect(run).toMatchObject({ verdict: 'error', error: { message: 'It is stuck.', hint: 'Remove it.' }, left: 1 })
    expect(run.faults.map(({ removed }) => removed)).toEqual([false, true])
  })
})
