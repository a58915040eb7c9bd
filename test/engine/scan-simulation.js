// The product's own scan, on simulated time, against a service and dependencies that exist only here.
import { Stage } from '../../src/engine/run/stage.js'
import { ELSEWHERE } from '../../src/engine/scan/inventory.js'
import { Scan } from '../../src/engine/scan/scan.js'
import { judgeScan } from '../../src/scan/verdict.js'
import { load } from '../config/loading.js'
import { createWorld } from './simulation.js'

export const probe = (name) => ({ name, type: 'http', url: `http://127.0.0.1:9/${name}` })

/**
 * Each function gets `at` as in createWorld, with `trial` (the last that began since the service started), `dependency`
 * (that trial's), `fault` (the trial while it is on), `nth` (how often it has been made) and `starts`.
 *
 * - `traffic(at)` is whether the dependency gets any, `calls(at)` their rate, and `exchanges(at, probe)` how many one
 *   request makes, in so many `roundTrips`. If its connection `isUpgraded`, they are not HTTP.
 * - `exit(at)` ends the service, and `verify(at)` gives what is wrong with its writes.
 * - `subjects(at)` lists the dependencies that have been dialled: by default one called db. The `remote` ones are on another machine.
 * - The `refused` trials are not made, and the policy lets an outage last `longestOutage`.
 */
export async function simulateScan({
  service,
  traffic = () => true,
  calls,
  exchanges = () => 2,
  roundTrips = exchanges,
  exit,
  verify,
  refused = [],
  subject,
  subjects = () => ['db'],
  isUpgraded = false,
  remote = [],
  longestOutage = Infinity,
  isSandboxed = false,
  ...fields
}) {
  const [experiment] = load({ name: 'Scan', probes: [probe('checkout')], background: ['api'], scan: {}, ...fields })
  const made = []
  let [planned, current] = []
  let [starts, met, counted, trips, usedAt] = [0, 0, 0, 0, 0]
  let now = { time: 0 }
  const seen = (at) => ({
    ...at,
    ...current,
    starts,
    into: current ? at.into : -1,
    fault: at.on ? current.trial : undefined,
  })
  const fault = {
    apply() {
      const { trial, dependency } = planned
      made.push(dependency === 'db' ? trial : `${dependency} ${trial}`)
      current = { ...planned, nth: made.filter((one) => one === made.at(-1)).length }
      met = 0
      world.seen.states[0].began = undefined
    },
    read: (at) => ({ state: 'on', text: '', traffic: traffic(seen(at)) ? ++met : met }),
  }
  const world = createWorld(
    { probes: experiment.probes.map(({ name }) => probe(name)), background: ['api'] },
    {
      service(at, name) {
        now = seen(at)
        if (traffic(now)) usedAt = world.clock.now()
        if (traffic(now) && now.fault !== 'hang') {
          counted += exchanges(now, name)
          trips += roundTrips(now, name)
        }
        return service(now, name)
      },
      background: { api: (at) => exit?.(seen(at)) },
      gauges: calls ? { 'db.calls': (at) => calls(seen(at)) } : {},
      faults: [fault],
    },
  )

  let stage
  let found = []
  async function start(own) {
    await stage?.close()
    current = undefined
    starts++
    const withSettings = (one) => ({
      ...one,
      ...own.probes.find(({ name }) => name === one.name),
      open: async () => ({ ...(await one.open()), verify: verify && (async () => verify(now)) }),
    })
    const probes = world.plan.probes.map((one) => (one.kind === 'request' ? withSettings(one) : one))
    stage = new Stage({ ...world.plan, experiment: own, probes, startsGently: true }, world.runtime)
    await stage.start()
    return stage
  }
  const simulated = {
    get subjects() {
      return found.map((id) => ({
        id,
        name: id,
        address: '127.0.0.1:1',
        isHttp: !!calls,
        ...(remote.includes(id) && { isRemote: true, obstacle: ELSEWHERE }),
        ...subject,
      }))
    },
    canRestart: true,
    seesLateDependencies: isSandboxed,
    discover: () => start(experiment),
    restart: start,
    settle: async () => {},
    async update() {
      found = subjects(now)
      return { needsRestart: false }
    },
    async plan(dependency, { id }, { longest }) {
      if (refused.includes(id)) return { message: 'The policy says no.', hint: '' }
      planned = { dependency, trial: id }
      const duration = Math.min(longest, id === 'down' ? longestOutage : Infinity)
      return { faults: world.planned.map((one) => ({ ...one, fault: { ...one.fault, duration } })), duration }
    },
    activityOf: async () => ({
      requests: isUpgraded ? 0 : counted,
      exchanges: counted,
      roundTrips: trips,
      messages: 2 * counted,
      open: 1,
      idleFor: world.clock.now() - usedAt,
    }),
    withoutJobs: (history) => history,
    stop: async () => stage.close(),
  }
  const scan = await world.clock.finish(new Scan(experiment, simulated, world.runtime).run())
  const { outcome, dependencies, findings, probes } = judgeScan(scan.experiment, experiment.scan, {
    subjects: simulated.subjects,
    readings: scan.readings,
    interruptions: world.scope.errors.map((error) => error.interruption),
    criteria: [],
    isSandboxed,
    today: '2027-01-15',
  })
  return {
    ...outcome,
    scan: { probes, dependencies, findings },
    db: dependencies.find(({ name }) => name === 'db'),
    found: findings.map(({ finding }) => finding),
    made,
    starts,
    rate: scan.experiment.probes[0].rate,
    took: world.clock.now(),
    onFor: scan.faults.reduce((sum, { history: { window } }) => sum + window.end - window.start, 0),
  }
}
