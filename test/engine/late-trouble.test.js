// What goes wrong in a climb or a scan once its trials are over.
import { expect, test } from 'vitest'
import { finish } from '../../src/engine/run/afterwards.js'
import { Stage } from '../../src/engine/run/stage.js'
import { Climb } from '../../src/engine/climb.js'
import { measureScan } from '../../src/engine/scan/result.js'
import { ChaosError } from '../../src/model/errors.js'
import { createWorld } from './simulation.js'

/** Does the work on a started stage that has its baseline. */
function onStage({ plan, runtime, clock }, work) {
  const stage = new Stage(plan, runtime)
  const run = async () => {
    await stage.start()
    await stage.measureBaseline()
    return work(stage)
  }
  return clock.finish(run().finally(() => stage.close()))
}

test('a climb gives its first error as the reason, and only the others as warnings', async () => {
  const world = createWorld({})
  const range = { index: 0, parameter: 'latency', unit: 'ms', from: 10, to: 20, at: () => ({}) }
  const climb = new Climb(world.experiment, range)
  await onStage(world, (stage) => climb.on(stage, async () => world.planned, false))
  const errors = [new ChaosError('The relay is stuck.', 'Close it.'), new ChaosError('Teardown failed.', 'Run it.')]
  const { measured } = climb.measure(errors, () => [])
  expect(measured).toMatchObject({ verdict: 'error', reason: 'The relay is stuck.' })
  expect(measured.warnings).toEqual(['Teardown failed. Run it.'])
})

test.each(['503', '302'])('a scan tells of a service that answers %s after the last trial', async (outcome) => {
  let isBroken = false
  const world = createWorld({}, { service: () => (isBroken ? outcome : 10) })
  const last = await onStage(world, (stage) => {
    isBroken = true
    return finish(stage)
  })
  const scanned = {
    scan: {
      experiment: world.experiment,
      subjects: [],
      log: { readings: [], faults: [] },
      sideBySide: { whyFewer: [] },
      last,
    },
    settings: { optional: [], known: [], trials: [], skip: [] },
    service: {
      inventory: { found: [], unmatched: [] },
      runs: [],
      runsOfCopies: [],
      containers: { watched: [], pidsInOurNetwork: [] },
      containerWatch: {},
    },
  }
  const suite = { exported: { clear() {} }, world: {}, request: {} }
  expect(measureScan(scanned, suite, { scope: { errors: [] }, provision: {} }).reason).toMatch(
    `requests of web failed after the faults (80 × status ${outcome})`,
  )
})
