// The product's own scan, on simulated time, against a service and dependencies that exist only here.
import { healthProbes } from '../../src/config/scan.js'
import { withMoment } from '../../src/model/work.js'
import { Stage } from '../../src/engine/run/stage.js'
import { ELSEWHERE } from '../../src/engine/scan/inventory.js'
import { Scan } from '../../src/engine/scan/scan.js'
import { judgeScan } from '../../src/scan/verdict.js'
import { load } from '../config/loading.js'
import { PLAIN_TRIALS } from '../testbed/sandbox.js'
import { createWorld } from './simulation.js'

export const probe = (name) => ({ name, type: 'http', url: `http://127.0.0.1:9/${name}` })

const GB = 2 ** 30

/** The first start, or with `beside` a copy. `all` has each one that is running. */
function simulatedCopy(experiment, behaviour, { made, all }, beside) {
  const { service, traffic = () => true, calls, exchanges = () => 2, roundTrips = exchanges, exit, verify } = behaviour
  const {
    refused = [],
    subject,
    subjects = () => ['db'],
    isUpgraded,
    remote = [],
    longestOutage = Infinity,
  } = behaviour
  const { messages = (at) => at.sent, open = () => 1, usage, writes, work, memory = () => GB / 10, stop } = behaviour
  let [planned, current] = []
  let [starts, startedAt, met, counted, trips, usedAt] = [0, 0, 0, 0, 0, 0]
  let now = { time: 0 }
  const copy = beside ? all.size : 0
  const own = (at) => ({
    ...at,
    ...current,
    copy,
    starts,
    age: at.time - startedAt,
    into: current ? at.into : -1,
    fault: at.on ? current.trial : undefined,
  })
  const state = { at: () => own(world.at()) }
  const seen = (at) => ({ ...own(at), others: [...all].filter((one) => one !== state).map((one) => one.at()) })
  const fault = {
    apply() {
      const { trial, dependency } = planned
      const name = dependency === 'db' ? trial : `${dependency} ${trial}`
      made.push({ name, copy, time: world.clock.now() })
      current = { ...planned, nth: made.filter((one) => one.name === name).length }
      met = 0
      world.seen.states[0].began = undefined
    },
    read: (at) => ({ state: 'on', text: '', traffic: traffic(seen(at)) ? ++met : met }),
  }
  const world = createWorld(
    { probes: [...experiment.probes, ...healthProbes(experiment)].map(({ name }) => probe(name)), background: ['api'] },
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
      beside,
    },
  )
  all.add(state)

  let stoppedAt
  /** By dependency and name: when it was last asked for, the latest first. */
  const asked = new Map()
  if (work)
    world.clock.repeat(500, () => {
      for (const id of found)
        for (const name of work(seen(world.at()), id).requests ?? [])
          asked.set(`${id} ${name}`, withMoment(asked.get(`${id} ${name}`) ?? [], world.clock.now()))
    })
  function workAt(id) {
    const own = [...asked].filter(([key]) => key.startsWith(`${id} `))
    return {
      requests: new Map(
        own.map(([key, times]) => [key.slice(id.length + 1), times.map((time) => world.clock.now() - time)]),
      ),
      subscriptions: new Map(work?.(seen(world.at()), id).subscriptions?.map((name) => [name, 5000])),
    }
  }

  let stage
  let found = []
  async function start(given) {
    await stage?.close()
    current = undefined
    starts++
    startedAt = world.clock.now()
    const withSettings = (one) => ({
      ...one,
      ...[...given.probes, ...healthProbes(given)].find(({ name }) => name === one.name),
      open: async () => ({ ...(await one.open()), verify: verify && (async () => verify(now)) }),
    })
    const probes = world.plan.probes.map((one) => (one.kind === 'request' ? withSettings(one) : one))
    stage = new Stage({ ...world.plan, experiment: given, probes, startsGently: true }, world.runtime)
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
        canDropPackets: true,
        ...(remote.includes(id) && { isRemote: true, obstacle: ELSEWHERE }),
        ...subject,
      }))
    },
    canRestart: true,
    discover: () => start(experiment),
    restart: start,
    settle: async () => {},
    async update() {
      found = subjects(now)
      return { needsRestart: false }
    },
    async plan({ id: dependency }, { id }, { longest }) {
      if (refused.includes(id)) return { message: 'The policy says no.', hint: '' }
      planned = { dependency, trial: id }
      const duration = Math.min(longest, id === 'down' ? longestOutage : Infinity)
      return { faults: world.planned.map((one) => ({ ...one, fault: { ...one.fault, duration } })), duration }
    },
    activityOf: async (id) => ({
      requests: isUpgraded ? 0 : counted,
      exchanges: counted,
      roundTrips: trips,
      messages: messages(seen(world.at()), id),
      writes: writes ? counted : 0,
      open: open(seen(world.at())),
      openFor: world.clock.now(),
      idleFor: world.clock.now() - usedAt,
    }),
    refusalOfStop: async () => undefined,
    work: async () => new Map(found.map((id) => [id, workAt(id)])),
    processes: {
      meter: () => () => memory(seen(world.at())),
      async halt() {
        await Promise.all(stage.commands.map((command) => command.stop()))
        return { launch: () => stage.startAgain(), hasLostAny: () => false }
      },
      async terminate() {
        stoppedAt = world.clock.now()
        return () => world.clock.now() >= stoppedAt + (stop?.takes ?? 0)
      },
    },
    usage: () => ({ cpu: 500, memory: GB / 10, ...usage?.(seen(world.at())) }),
    machine: () => ({ cores: 2, idle: 2 * world.clock.now(), freeMemory: 8 * GB, ...usage?.(seen(world.at())) }),
    withoutJobs: (history) => history,
    async stop() {
      await stage?.close()
      all.delete(state)
    },
  }
  return { simulated, world }
}

const BEHAVIOUR =
  /^(service|traffic|calls|exchanges|roundTrips|exit|verify|refused|subjects?|isUpgraded|remote|longestOutage|messages|open|usage|writes|work|memory|stop)$/

/**
 * Each function gets `at` as in createWorld, with `trial` (the last that began since the service started), `dependency`
 * (that trial's), `fault` (the trial while it is on), `nth` (how often it has been made) `starts`, and the `age` of the last.
 *
 * - `traffic(at)` is whether the dependency gets any, `calls(at)` their rate, and `exchanges(at, probe)` how many one
 *   request makes, in so many `roundTrips`. If its connection `isUpgraded`, they are not HTTP.
 * - `exit(at)` ends the service, and `verify(at)` gives what is wrong with its writes.
 * - `subjects(at)` lists the dependencies that have been dialled: by default one called db. The `remote` ones are on another machine.
 * - `work(at, dependency)` gives the names of its `requests` and `subscriptions`, and `memory(at)` its bytes. With `writes`, each call
 *   is one. It ends `stop.takes` after a SIGTERM.
 * - Unless `scan.trials` says otherwise, the trials are those that need only a connection or a plain answer. Unless
 *   `recovery_timeout` is undefined, it is 30 s. The `db` that it gives lists only the trials that apply.
 * - The `refused` trials are not made, and the policy lets an outage last `longestOutage`.
 * - With `hasCopies`, `at` also has `copy` (0 for the first start), and the `at` of the `others`. `messages(at, dependency)` is a relay's
 *   running total, `open(at)` its connections, and `usage(at)` gives the service's `cpu` and `memory` and the machine's `idle` time.
 */
export async function simulateScan({
  isSandboxed = false,
  hasCopies = false,
  mostFaultTime = Infinity,
  shard,
  ...given
}) {
  const fields = Object.fromEntries(
    Object.entries({ recovery_timeout: '30s', ...given }).filter(
      ([key, value]) => value !== undefined && !BEHAVIOUR.test(key),
    ),
  )
  const [experiment] = load({ name: 'Scan', probes: [probe('checkout')], background: ['api'], scan: {}, ...fields })
  experiment.scan.shard = shard
  if (experiment.scan.trials.length === 0) experiment.scan.trials = PLAIN_TRIALS
  const shared = { made: [], all: new Set() }
  const { simulated, world } = simulatedCopy(experiment, given, shared)
  let starts = 1
  const { restart } = simulated
  Object.assign(simulated, {
    seesLateDependencies: isSandboxed,
    mostFaultTime,
    whyAlone: hasCopies ? undefined : 'it is simulated',
    restart: (own) => (starts++, restart(own)),
    hasDialled: (id) => simulated.subjects.some((one) => one.id === id),
    excuseExits() {},
    copy(own, { signal }) {
      const copy = simulatedCopy(own, given, shared, { clock: world.clock, signal })
      return { runtime: copy.world.runtime, open: async () => copy.simulated, close: copy.simulated.stop }
    },
  })
  const scan = await world.clock.finish(new Scan(experiment, simulated, world.runtime).run())
  const { outcome, ...table } = judgeScan(scan.experiment, experiment.scan, {
    subjects: scan.subjects,
    readings: scan.log.readings,
    interruptions: world.scope.errors.map((error) => error.interruption),
    criteria: [],
    isSandboxed,
    today: '2027-01-15',
  })
  const { made } = shared
  const db = table.dependencies.find(({ name }) => name === 'db')
  return {
    ...outcome,
    scan: table,
    db: db && { ...db, trials: db.trials.filter(({ not_made }) => !not_made) },
    found: table.findings.map(({ finding }) => finding),
    made: made.map(({ name }) => name),
    madeAlone: made.filter(({ copy }) => copy === 0).map(({ name }) => name),
    copies: scan.sideBySide.most,
    whyFewer: [...scan.sideBySide.whyFewer].join(' '),
    stillRunning: shared.all.size,
    events: world.seen.events,
    starts,
    rate: scan.experiment.probes[0].rate,
    took: world.clock.now(),
    onFor: scan.log.faults.reduce((sum, { history: { window } }) => sum + window.end - window.start, 0),
  }
}
