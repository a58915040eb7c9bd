// The stage and its trials on simulated time: their order, and how they end when something goes wrong.
import { describe, expect, it } from 'vitest'
import { Stage } from '../../src/engine/run/stage.js'
import { runTrial } from '../../src/engine/run/trial.js'
import { judge } from '../../src/judge/judge.js'
import { aborted } from '../../src/model/errors.js'
import { createWorld, FAULT, simulate, throws } from './simulation.js'

const BUG = new TypeError('x is not a function')
const API = { background: ['api'] }

const inPhase = {
  warmup: ({ time }) => time > 100,
  baseline: ({ time }) => time > 1000,
  during: ({ on }) => on,
  after: ({ since }) => since > 3500,
}

describe.each(Object.entries(inPhase))('in the %s phase', (_, reached) => {
  it.each([
    ['the tick', { emit: ({ type }, at) => type === 'progress' && reached(at) && throws(BUG)() }],
    ['a probe', { service: (at) => (reached(at) ? throws(BUG)() : 10) }],
  ])('an exception in %s is an error with a result, and nothing is left', async (_, behaviour) => {
    const run = await simulate(API, behaviour)
    expect(run).toMatchObject({ verdict: 'error', reason: 'Unexpected failure: x is not a function', left: 0 })
  })

  it('an interruption ends the run at once, and nothing is left', async () => {
    let time
    const every = (at, { scope }) => {
      if (!reached(at) || time) return
      time = at.time
      scope.end(aborted('Interrupted.'))
    }
    const run = await simulate(API, { every })
    expect(run).toMatchObject({ verdict: 'aborted', left: 0, faults: [{ removed: true }] })
    expect(run.took - time).toBeLessThan(200)
  })
})

it('a fault that cannot be applied undoes the others', async () => {
  const run = await simulate(
    { faults: [FAULT, { ...FAULT, start_after: '1s' }] },
    { faults: [{}, { apply: throws(BUG) }] },
  )
  expect(run).toMatchObject({ verdict: 'error', left: 0, faults: [{ landed: true }, { landed: false }] })
  expect(run.criteria[0]).toMatchObject({ status: 'inconclusive', note: 'the run ended early' })
})

it('each fault is on for its own time, and the phase begins with the first', async () => {
  const faults = [
    { ...FAULT, start_after: '1s', duration: '1s' },
    { ...FAULT, start_after: '3s' },
  ]
  const { history, phases } = await simulate({ faults, duration: '5s' })
  const [baseline, during] = ['baseline', 'during'].map((wanted) => phases.find(({ name }) => name === wanted))
  const times = history.faults.flatMap(({ window }) => [window.start, window.end])
  const seconds = (time) => Math.round((time - baseline.end) / 100) / 10
  expect([during.start, ...times, during.end].map(seconds)).toEqual([1, 1, 2, 3, 5, 5])
})

describe('a service that is not fit gets no fault', () => {
  it.each([
    [
      'is never ready',
      {},
      () => ({ outcome: '401', body: 'log in' }),
      'not ready within 30s (web: status 401, "log in")',
    ],
    [
      'is mostly down',
      { success_criteria: ['latency_p95 < 1s'] },
      ({ time }) => (time > 500 ? '503' : 10),
      'fail without any fault',
    ],
    [
      'misses a criterion',
      { success_criteria: ['latency_max < 100ms'] },
      () => 200,
      'already misses "latency_max < 100ms" (200ms on web)',
    ],
    ['trips a stop condition', { stop_conditions: ['latency_p95 > 100ms'] }, () => 200, 'already trips'],
  ])('one that %s', async (_, fields, service, reason) => {
    const run = await simulate(fields, { service })
    expect(run).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining(reason),
      obligations: undefined,
    })
    expect(run.history.faults[0].beganAt).toBeUndefined()
  })
})

it('prose alone cannot pass', async () => {
  expect(await simulate({ success_criteria: ['The service stays up'] })).toMatchObject({
    verdict: 'inconclusive',
    broken: ['met'],
  })
})

it('the reason of a pass names the faults', async () => {
  const { reason } = await simulate({ faults: [FAULT, FAULT, { ...FAULT, name: 'slow db' }] })
  expect(reason).toBe('The criterion was met with command (fault 1), command (fault 2) and "slow db" in place.')
})

it('trials share a stage and its baseline, and each has a history of its own that later ones do not change', async () => {
  const service = ({ faults }) => (faults[0].on ? '500' : 10)
  const { experiment, plan, planned, runtime, clock } = createWorld(
    { faults: [FAULT, FAULT], stop_conditions: ['error_rate > 5%'] },
    { service },
  )
  const stage = new Stage(plan, runtime)
  async function both() {
    await stage.start()
    await stage.measureBaseline()
    const histories = []
    for (const fault of planned) histories.push(await runTrial(stage, { faults: [fault], duration: 4000 }))
    await stage.close()
    return histories
  }
  const histories = await clock.finish(both())
  expect(histories.map((history) => judge(experiment, history).verdict)).toEqual(['failed', 'passed'])
  expect(histories[0].phases[2]).toEqual(histories[1].phases[2])
  expect(histories[0].requests[0].slices.at(-1).start).toBeLessThan(histories[1].faults[0].beganAt + 1)
})
