// The service that a scan is about: starting it, starting it again, and finding what it connects to.
import { availableParallelism, cpus } from 'node:os'
import { total } from '../../judge/requests.js'
import type { AbortScope } from '../../runtime/abort-scope.js'
import type { Work } from '../../model/work.js'
import type { Variables } from '../../model/environment.js'
import { ChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { History } from '../../model/history.js'
import type { HostSite } from '../../model/target.js'
import type { Rules } from '../../policy/rules.js'
import {
  allPids,
  cpuTimeOf,
  listenersOn,
  peakMemoryOf,
  socketsBeside,
  type LocalProcess,
  type Service,
} from '../../runtime/sockets.js'
import { SandboxUnfit } from '../../sandbox/sandbox.js'
import type { Subject } from '../../scan/case.js'
import type { Activity } from '../../scan/reading.js'
import { followRunning } from '../../service/running.js'
import { planStage } from '../plan/stage.js'
import type { Provision } from '../provision.js'
import type { Runtime } from '../run/runtime.js'
import { Stage } from '../run/stage.js'
import { ContainerWatch } from './container-watch.js'
import { Containers } from './containers.js'
import { Inventory, subjectOf, type Entry } from './inventory.js'
import { RealProcesses } from './processes.js'
import { ReadinessWatch } from './readiness.js'
import { SandboxedService } from './sandboxed.js'
import type { NewCopy, ServiceUnderScan } from './service.js'
import { whyAlone } from './why-alone.js'
import type { TrialPlanner } from './trial-planner.js'
import { WatchedService } from './watched.js'

// Each round can find the dependencies of those that the last round found.
const MOST_ROUNDS = 4
// The longest wait for a late dependency to be dialled again.
const MOST_LATENESS = 30_000

interface ServiceContext {
  provision: Provision
  local: HostSite
  runtime: Runtime
  env: Variables
  rules: Rules[]
  planner: TrialPlanner
  /** Makes the names of its nftables tables this run's own. */
  tag: string
  /** False for the demo, which has only the dependencies that it declares, and for a copy. */
  discovers: boolean
  onName: (name: string) => void
  /** For a copy, the first start. */
  original?: ScannedService
  copy: (original: ScannedService, experiment: Experiment, scope: AbortScope) => NewCopy
}

export class ScannedService implements ServiceUnderScan {
  readonly inventory: Inventory
  /** The last history of each time that it ran. */
  readonly runs: History[] = []
  /** The same of its copies. */
  readonly runsOfCopies: History[] = []
  readonly containers: Containers
  readonly containerWatch: ContainerWatch
  readonly processes: RealProcesses
  private stage?: Stage
  private excused?: Stage
  private readonly sandboxed?: SandboxedService
  private readonly watched: WatchedService
  /** Its processes outside a sandbox. */
  private readonly service: Service
  /** The entries whose gauges the stage has. */
  private readonly measured = new Set<Entry>()
  private readonly preexistingPids = new Set(allPids())

  constructor(
    private readonly experiment: Experiment,
    private readonly context: ServiceContext,
  ) {
    const { provision, local, env, planner, tag, runtime, original } = context
    const { relays, sandbox, entrances } = provision
    const containers = new Containers(provision, local, env)
    const containerWatch = new ContainerWatch(containers, local.host, tag, runtime)
    this.containers = containers
    this.containerWatch = containerWatch
    this.service = { sessions: [], pids: [], ports: sandbox ? [] : entrances.map(({ port }) => port) }
    // The policy has been asked about the first start's dependencies, and still judges each trial.
    this.inventory = new Inventory(experiment, relays, async (relayed) =>
      original ? undefined : planner.refusalOf(relayed),
    )
    this.watched = new WatchedService(experiment, this.service, this.inventory, {
      ...context,
      relays,
      containers,
      containerWatch,
    })
    this.sandboxed =
      sandbox &&
      new SandboxedService(sandbox, experiment, this.inventory, {
        ...context,
        containers: original?.containers ?? containers,
      })
    this.processes = new RealProcesses(provision, this.inventory, containers, async () =>
      this.sandboxed?.prepareStart(),
    )
  }

  get canRestart(): boolean {
    return this.experiment.background.length > 0 || this.context.provision.project?.isOurs === true
  }

  get seesLateDependencies(): boolean {
    return this.sandboxed !== undefined || this.containerWatch.isRecording
  }

  get subjects(): Subject[] {
    return this.inventory.found.map(subjectOf)
  }

  get mostFaultTime(): number {
    return this.context.planner.mostFaultTime
  }

  get whyAlone(): string | undefined {
    const { experiment, sandboxed, inventory, context } = this
    return whyAlone(experiment, context.rules, inventory.entries, sandboxed)
  }

  copy(experiment: Experiment, scope: AbortScope): NewCopy {
    return this.context.copy(this, experiment, scope)
  }

  hasDialled(id: string): boolean {
    return this.inventory.entries.some((entry) => entry.id === id)
  }

  excuseExits(): void {
    this.excused = this.stage
  }

  usage() {
    const pids = this.stage?.programs() ?? []
    return { cpu: total(pids, cpuTimeOf), memory: total(pids, peakMemoryOf) }
  }

  machine() {
    const idle = total(cpus(), ({ times }) => times.idle)
    return { cores: availableParallelism(), idle, freeMemory: process.availableMemory() }
  }

  /** Without the jobs that have not failed, since a scan takes any exit of the service for a crash. */
  withoutJobs(history: History): History {
    const processes = history.processes.filter(
      ({ id, exits }) => !this.containers.mayFinish(id) || exits.some(({ code }) => code !== 0),
    )
    return { ...history, processes }
  }

  /** Whatever has no sandbox is started again behind the relays of what it was seen to dial, until nothing is new. */
  async discover(): Promise<Stage> {
    const { containers, watched, experiment } = this
    if (!this.context.discovers) return this.start(experiment)
    for (let round = 1; ; round++) {
      await containers.refresh()
      const before = containers.own
      if (!this.sandboxed || before.length > 0) watched.begin()
      try {
        const stage = await this.start(experiment)
        const isLast = round === MOST_ROUNDS
        const hasMore = await watched.findsMore(stage, isLast)
        // A container that was restarted while it waited for another has lost any relay that it had.
        if (!hasMore && (isLast || !(await containers.haveRestarted(before)))) return stage
      } finally {
        watched.stop()
      }
      await this.reset()
    }
  }

  async restart(experiment: Experiment): Promise<Stage> {
    // A container takes what it has recorded with it when it stops.
    await this.watched.findsLate()
    const late = this.inventory.found.filter(({ relayed }) => relayed && !relayed.running)
    const lateness = Math.min(this.stage?.clock.now() ?? 0, MOST_LATENESS)
    await this.reset()
    if (this.context.discovers) await this.containers.refresh()
    const stage = await this.start(experiment)
    if (this.canRestart) await this.untilDialled(stage, late, lateness)
    return stage
  }

  async update(stage: Stage): Promise<{ needsRestart: boolean }> {
    await this.sandboxed?.check()
    const hasBypassed = (await this.sandboxed?.hasBypassed()) ?? false
    if (await this.watched.findsLate()) return { needsRestart: true }
    await this.watched.dropHops()
    await this.inventory.update()
    for (const { name } of this.subjects) this.context.onName(name)
    const fresh = this.inventory.found.filter((entry) => entry.relayed && !entry.obstacle && !this.measured.has(entry))
    for (const entry of fresh) this.measured.add(entry)
    await stage.measure(fresh.flatMap(({ id, relayed }) => relayed?.gauges(id) ?? []))
    return { needsRestart: hasBypassed }
  }

  plan: ServiceUnderScan['plan'] = (subject, trial, timing) =>
    this.context.planner.plan(this.relayOf(subject.id), subject, trial, timing)

  refusalOfStop = () => this.context.planner.refusalOfStop()

  async work(): Promise<Map<string, Work>> {
    const asked = this.inventory.entries.flatMap(({ id, relayed, dropped }) =>
      relayed?.running && !dropped ? relayed.running.relay.work().then((work) => [id, work] as const) : [],
    )
    return new Map(await Promise.all(asked))
  }

  async activityOf(id: string): Promise<Activity> {
    const { dependency, running } = this.relayOf(id)
    if (!running) throw new Error(`the relay of ${dependency.name} is not in`)
    return running.relay.activity()
  }

  async stop(): Promise<void> {
    const { stage } = this
    this.stage = undefined
    if (!stage) return
    const history = await stage.snapshot().finally(() => stage.close())
    if (stage === this.excused) for (const process of history.processes) process.exits = []
    const runs = this.context.original?.runsOfCopies ?? this.runs
    runs.push(history)
    await (this.context.provision.sandbox?.gateway.endAll() ?? this.assertStopped())
  }

  /** A service that was started again dials a late dependency as late as before, and trials until then would meet nothing. */
  private async untilDialled(stage: Stage, entries: Entry[], within: number): Promise<void> {
    const isDialled = async ({ relayed }: Entry) => (await relayed?.running?.relay.counts())?.connections !== 0
    const areDialled = async () => (await Promise.all(entries.map(isDialled))).every(Boolean)
    await stage.clock.eventually(areDialled, { within, every: 200, signal: this.context.runtime.scope.signal })
  }

  private relayOf(id: string) {
    const relayed = this.inventory.entries.find((entry) => entry.id === id)?.relayed
    if (!relayed) throw new Error(`no relay for ${id}`)
    return relayed
  }

  private async start(experiment: Experiment): Promise<Stage> {
    const { service, containers, sandboxed, watched } = this
    const { provision, runtime, rules, env } = this.context
    await this.containerWatch.begin()
    const plan = planStage(experiment, [], rules, provision, env)
    const readiness = new ReadinessWatch(experiment)
    const stage: Stage = new Stage(
      {
        ...plan,
        containers: { ...plan.containers, members: containers.members },
        startsGently: true,
        checkCommands: sandboxed ? undefined : plan.checkCommands,
        async checkStart(history) {
          await sandboxed?.check(history.now)
          await readiness.check(history, stage.programs())
        },
        onLaunch(pids) {
          Object.assign(service, { sessions: sandboxed ? [] : pids, pids: containers.pidsInOurNetwork })
          watched.tellRelays().catch(runtime.scope.end)
        },
      },
      runtime,
    )
    this.stage = stage
    this.measured.clear()
    await sandboxed?.prepareStart()
    await stage.start().catch(async (error: unknown) => {
      const isInterrupted = runtime.scope.errors.some(({ verdict }) => verdict === 'aborted')
      if (!(error instanceof SandboxUnfit) && !isInterrupted) await sandboxed?.explainFailure(await stage.snapshot())
      throw error
    })
    await sandboxed?.check()
    await sandboxed?.checkServed()
    await provision.sandbox?.gateway.setPace('running')
    return stage
  }

  /** From here on the stage is measured. */
  async settle(stage: Stage): Promise<void> {
    await this.watched.settle()
    if (this.sandboxed?.servesProbes) return
    const running = (await this.listeners()).filter(({ pid }) => this.preexistingPids.has(pid))
    stage.follow(followRunning(running, stage.clock))
  }

  /** Stops what we started, and has every relay in place for the next start. */
  private async reset(): Promise<void> {
    const { provision, runtime } = this.context
    await this.stop()
    runtime.scope.signal.throwIfAborted()
    await this.containers.startAgain(runtime, this.experiment.ready_timeout)
    await provision.relays.connect()
  }

  /** Those that take the probes' requests, without their workers, which may come and go. */
  private async listeners(): Promise<LocalProcess[]> {
    const ports = [...this.service.ports, ...this.context.provision.entrances.map(({ port }) => port)]
    const all = listenersOn(ports, await socketsBeside('self'))
    return all.filter(
      ({ pid, parent }) => pid !== 1 && pid !== process.pid && !all.some((other) => other.pid === parent),
    )
  }

  private async assertStopped(): Promise<void> {
    if (this.experiment.background.length === 0 || this.service.pids.length > 0) return
    let left: LocalProcess | undefined
    const isGone = async () => {
      const listeners = await this.listeners()
      left = listeners.find(({ pid }) => !this.preexistingPids.has(pid))
      return left === undefined
    }
    if (await this.context.runtime.clock.eventually(isGone, { within: 2000 })) return
    throw new ChaosError(
      `The start command has left ${left?.name} running as a daemon (pid ${left?.pid}), which the scan can neither stop nor start again.`,
      "End it, and give a command that stays in the foreground, as nginx -g 'daemon off;' does.",
    )
  }
}
