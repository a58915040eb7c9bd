// A scan's own chooser, trials and judge, on simulated time, against one simulated dependency called db.
import { Stage } from '../../src/engine/run/stage.js'
import { runTrial } from '../../src/engine/run/trial.js'
import { nextTrial, timingOf } from '../../src/scan/schedule.js'
import { readTrial } from '../../src/scan/reading.js'
import { casesOf, judgeScan } from '../../src/scan/verdict.js'
import { load } from '../config/loading.js'
import { createWorld } from './simulation.js'

export const probe = (name) => ({ name, type: 'http', url: `http://127.0.0.1:9/${name}` })

/**
 * Each function gets `at` as in createWorld, with `trial` (the last that began), `fault` (the same while it is on),
 * `only` and `nth` (how often that trial has been made). `traffic(at)` is whether the dependency gets any, `calls(at)`
 * their rate, and `exit(at)` ends the service. The `refused` trials are not made.
 */
export async function simulateScan({ service, traffic = () => true, calls, exit, refused = [], subject, ...fields }) {
  const [experiment] = load({ name: 'Scan', probes: [probe('checkout')], background: ['api'], scan: {}, ...fields })
  const subjects = [{ name: 'db', address: '127.0.0.1:1', isHttp: calls !== undefined, ...subject }]
  const readings = []
  const made = []
  let onFor = 0
  for (let choice; (choice = nextTrial(casesOf(experiment, { subjects, readings })));) {
    const { only } = choice
    const trial = choice.trial.id
    if (refused.includes(trial)) {
      readings.push({ ...choice, state: 'refused', why: { message: 'The policy says no.', hint: '' }, probes: [] })
      continue
    }
    made.push(only ? `${trial} ${only}` : trial)
    const nth = made.filter((one) => one === trial).length
    const seen = (at) => ({
      ...at,
      only,
      nth,
      trial: at.into >= 0 ? trial : undefined,
      fault: at.on ? trial : undefined,
    })
    const { longest, isDecided } = timingOf(experiment, choice, readings)
    let met = 0
    const world = createWorld(
      {
        probes: experiment.probes.map(({ name }) => ({ ...probe(name), rate: 10, timeout: '10s' })),
        background: ['api'],
        duration: `${longest}ms`,
      },
      {
        service: (at, name) => service(seen(at), name),
        background: { api: (at) => exit?.(seen(at)) },
        gauges: calls ? { 'db.calls': (at) => calls(seen(at)) } : {},
        faults: [{ read: (at) => ({ state: 'on', text: '', traffic: traffic(seen(at)) ? ++met : met }) }],
      },
    )
    const stage = new Stage({ ...world.plan, experiment }, world.runtime)
    const make = async () => {
      await stage.start()
      await stage.measureBaseline()
      const faults = world.planned
      return runTrial(stage, {
        faults,
        duration: longest,
        only,
        brief: true,
        isDecided,
        endsAtCrash: true,
      })
    }
    const history = await world.clock.finish(make().finally(() => stage.close()))
    onFor += history.faults[0].window.end - history.faults[0].window.start
    readings.push(readTrial(experiment, history, choice))
  }
  const record = { subjects, readings, interruptions: [], criteria: [], today: '2027-01-15' }
  const { outcome, dependencies, findings, probes } = judgeScan(experiment, experiment.scan, record)
  return {
    ...outcome,
    scan: { probes, dependencies, findings },
    db: dependencies[0],
    found: findings.map(({ finding }) => finding),
    made,
    onFor,
  }
}
