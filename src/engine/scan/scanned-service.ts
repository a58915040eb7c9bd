// The service that a scan is about: starting it, starting it again, and finding what it connects to.
import type { Variables } from '../../model/environment.js'
import { ChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { History } from '../../model/history.js'
import type { HostSite } from '../../model/target.js'
import type { Rules } from '../../policy/rules.js'
import { allProcesses, listenersOn, socketsBeside, type LocalProcess, type Service } from '../../runtime/sockets.js'
import { ConnectionWatch, type Busy } from '../../service/connections.js'
import { followRunning } from '../../service/running.js'
import { planStage } from '../plan/stage.js'
import type { Provision } from '../provision.js'
import { NOBODY } from '../run/observer.js'
import type { Runtime } from '../run/runtime.js'
import { Stage } from '../run/stage.js'
import { Containers } from './containers.js'
import { Inventory } from './inventory.js'

// How long the service is watched under the probes' load, and how long without it.
const WATCH = { loaded: 2000, idle: 1000 }
// Each round can find the dependencies of those that the last round found.
const MOST_ROUNDS = 4
// On a busy machine, short connections can slip past one look.
const MOST_LOOKS = 3
// Fewer connections a second than this do not come from the probes.
const LEAST_RATE = 0.5
// A server that keeps more than this share of its connections while the probes pause is another program's.
const MOST_IDLE = 0.7

interface ServiceContext {
  provision: Provision
  local: HostSite
  runtime: Runtime
  env: Variables
  rules: Rules[]
  refusalOf: ConstructorParameters<typeof Inventory>[2]['refusalOf']
}

export class ScannedService {
  readonly inventory: Inventory
  /** The last history of each time that it ran. */
  readonly runs: History[] = []
  private stage?: Stage
  private readonly containers: Containers
  private readonly service: Service
  /** The processes that we did not start. */
  private readonly preexistingPids = allProcesses().map(({ pid }) => pid)

  constructor(
    private readonly experiment: Experiment,
    private readonly context: ServiceContext,
  ) {
    const { provision, local, env } = context
    this.service = { sessions: [], pids: [], ports: provision.entrances.map(({ port }) => port) }
    this.containers = new Containers(provision, local, env)
    this.inventory = new Inventory(experiment, this.service, {
      ...context,
      relays: provision.relays,
      containers: this.containers,
    })
  }

  get canRestart(): boolean {
    return this.experiment.background.length > 0 || this.context.provision.project?.isOurs === true
  }

  /** Without the jobs that have not failed, since a scan takes any exit of the service for a crash. */
  withoutJobs(history: History): History {
    const jobs = this.containers.members.filter(({ mayFinish }) => mayFinish).map(({ id }) => id)
    const processes = history.processes.filter(
      ({ id, exits }) => !jobs.includes(id) || exits.some(({ code }) => code !== 0),
    )
    return { ...history, processes }
  }

  /** Starts it, and starts it again behind the relays of whatever it is seen to dial, until nothing is new. */
  async discover(): Promise<Stage> {
    for (let round = 1; ; round++) {
      await this.containers.refresh()
      const watch = new ConnectionWatch(this.service, this.containers.watched, this.context.runtime.clock)
      try {
        const stage = await this.start()
        const isLast = round === MOST_ROUNDS
        const hasMore = await this.findsMore(stage, watch, isLast)
        // A container that was restarted while it waited for another has not been watched since.
        if (!hasMore && (isLast || !(await this.containers.haveRestarted()))) return stage
      } finally {
        watch.stop()
      }
      await this.reset()
    }
  }

  async restart(): Promise<Stage> {
    await this.reset()
    await this.containers.refresh()
    return this.start()
  }

  /** From here on the stage is measured. */
  async measureBaseline(stage: Stage): Promise<void> {
    await this.inventory.settle()
    const running = (await this.listeners()).filter(({ pid }) => this.preexistingPids.includes(pid))
    stage.follow(followRunning(running, stage.clock))
    await stage.measure([...this.context.provision.relays.byName.values()].flatMap((relayed) => relayed.gauges()))
    await stage.measureBaseline()
  }

  async stop(): Promise<void> {
    const { stage } = this
    this.stage = undefined
    if (!stage) return
    this.runs.push(await stage.snapshot().finally(() => stage.close()))
    await this.assertStopped()
  }

  async start(): Promise<Stage> {
    const { experiment, service, containers } = this
    const { provision, runtime, rules, env } = this.context
    const plan = planStage(experiment, [], rules, provision, env)
    const onLaunch = (pids: number[]) => {
      Object.assign(service, { sessions: pids, pids: containers.pidsInOurNetwork })
      this.inventory.tellRelays().catch(runtime.scope.end)
    }
    this.stage = new Stage(
      { ...plan, containers: { ...plan.containers, members: containers.members }, onLaunch },
      runtime,
    )
    await this.stage.start()
    return this.stage
  }

  /** Stops what we started, and has every relay in place for the next start. */
  private async reset(): Promise<void> {
    const { provision, runtime } = this.context
    await this.stop()
    runtime.scope.signal.throwIfAborted()
    await this.containers.startAgain(runtime, this.experiment.ready_timeout)
    await provision.relays.connect()
  }

  /** True if there are new relays to put in. It looks again if the service has grown, or a look was in doubt. */
  private async findsMore(stage: Stage, watch: ConnectionWatch, isLastRound: boolean): Promise<boolean> {
    const { inventory } = this
    let looks = 0
    while (looks < MOST_LOOKS) {
      const { sightings, isInDoubt } = await this.look(stage, watch)
      const hasGrown = await inventory.listen()
      if (await inventory.add(sightings, isLastRound)) return true
      if (hasGrown) continue
      if (!isInDoubt && inventory.found.some(({ relayed }) => relayed)) break
      looks++
    }
    return false
  }

  /** It is in doubt when it has put a busy server down to another program, since the service may use that too. */
  private async look(stage: Stage, watch: ConnectionWatch) {
    const { clock, scope } = this.context.runtime
    const busyOver = async (length: number) => {
      const began = clock.now()
      await clock.pause(length, scope.signal)
      scope.signal.throwIfAborted()
      return watch.busySince(began)
    }
    const loaded = await busyOver(WATCH.loaded)
    const isNew = ({ port, host }: Busy) =>
      !this.inventory.knows({ host, port }) && !watch.sightings().some((one) => one.port === port)
    const unowned = loaded.filter((server) => server.rate > LEAST_RATE && isNew(server))
    if (unowned.length === 0) return { sightings: watch.sightings(), isInDoubt: false }
    // Another program's connections go on when the probes pause.
    stage.observer.sendOnly(NOBODY)
    const idle = await busyOver(WATCH.idle).finally(() => stage.observer.sendOnly(undefined))
    const goesOn = ({ port, rate }: Busy) => idle.some((one) => one.port === port && one.rate > MOST_IDLE * rate)
    const caused = unowned.filter((server) => !goesOn(server))
    const sightings = [...watch.sightings(), ...caused.map(({ host, port }) => ({ host, port, unsure: true }))]
    return { sightings, isInDoubt: caused.length < unowned.length }
  }

  /** Those that take the probes' requests, without their workers, which may come and go. */
  private async listeners(): Promise<LocalProcess[]> {
    const all = listenersOn(this.service.ports, await socketsBeside('self'))
    return all.filter(
      ({ pid, parent }) => pid !== 1 && pid !== process.pid && !all.some((other) => other.pid === parent),
    )
  }

  private async assertStopped(): Promise<void> {
    if (this.experiment.background.length === 0 || this.service.pids.length > 0) return
    let left: LocalProcess | undefined
    const isGone = async () => {
      const listeners = await this.listeners()
      left = listeners.find(({ pid }) => !this.preexistingPids.includes(pid))
      return left === undefined
    }
    if (await this.context.runtime.clock.eventually(isGone, { within: 2000 })) return
    throw new ChaosError(
      `The start command has left ${left?.name} running as a daemon (pid ${left?.pid}), which the scan can neither stop nor start again.`,
      "End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.",
    )
  }
}
