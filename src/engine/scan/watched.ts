// What containers, or a service without a sandbox, depend on. They are watched from outside, and started again behind
// the relays of whatever they were seen to dial.
import { parseAddress } from '../../config/dependencies.js'
import type { Dependency } from '../../model/dependency.js'
import { asChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { Service } from '../../runtime/sockets.js'
import { isOwnAddress, isThisMachine, isJobService } from '../../runtime/this-machine.js'
import { isUnixSocket } from '../../schema/fields.js'
import { ConnectionWatch, type Busy, type Sighting } from '../../service/connections.js'
import { namesOf } from '../../targets/docker.js'
import { SHARED_NETWORK } from '../relays/between-containers.js'
import type { RelayedDependency } from '../relays/relayed-dependency.js'
import type { Relays } from '../relays/relays.js'
import type { Runtime } from '../run/runtime.js'
import type { Stage } from '../run/stage.js'
import type { ContainerWatch } from './container-watch.js'
import type { Containers } from './containers.js'
import { ELSEWHERE, isSameServer, type Entry, type Inventory, type NewEntry } from './inventory.js'

// How long the service is watched under the probes' load, and how long without it.
const WATCH = { loaded: 2000, idle: 1000 }
// On a busy machine, short connections can slip past one look.
const MOST_LOOKS = 3
// Fewer connections a second than this do not come from the probes.
const LEAST_RATE = 0.5
// A server that keeps more than this share of its connections while the probes pause is another program's.
const MOST_IDLE = 0.7
// A service that dials a new port each time would be started again for ever.
const MOST_LATE_STARTS = 4

const WITHOUT_ROOT =
  'Run the scan as root or with passwordless sudo, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.'

const CHANGING = { message: 'Its address is new after each start.', hint: '', isHarmless: true }

const TOO_LATE = {
  message: `It appeared after the scan had begun again ${MOST_LATE_STARTS} times for other late dependencies.`,
  hint: 'Declare it under `dependencies`, or list it under `scan.ignore`.',
}

const UNIX_SOCKET = {
  message: 'A container is connected to its Unix socket, where no relay can come between.',
  hint: 'Have the container dial its TCP port, as with a further Compose file. If it is a part of the service, list it under `scan.ignore`.',
}

type Seen = Sighting & Pick<Entry, 'unsure'>

export class WatchedService {
  private watch?: ConnectionWatch
  private lateStarts = 0

  /** `service` tells its processes on this machine from all others. It has none if those are in a sandbox. */
  constructor(
    private readonly experiment: Experiment,
    private readonly service: Service,
    private readonly inventory: Inventory,
    private readonly context: {
      relays: Relays
      containers: Containers
      containerWatch: ContainerWatch
      runtime: Runtime
    },
  ) {}

  /** To be called before the service starts. */
  begin(): void {
    this.watch = new ConnectionWatch(this.service, this.context.runtime.clock)
  }

  stop(): void {
    this.watch?.stop()
  }

  /** True if there are new relays to put in. It looks again if the service has grown, or a look was in doubt. */
  async findsMore(stage: Stage, isLastRound: boolean): Promise<boolean> {
    const { inventory, watch } = this
    let looks = 0
    while (watch && looks < MOST_LOOKS) {
      const { sightings, isInDoubt } = await this.look(stage, watch)
      const hasGrown = await this.dropUnused()
      sightings.push(...(await this.context.containerWatch.news()))
      if (await this.add(sightings, isLastRound ? CHANGING : undefined)) return true
      if (hasGrown) continue
      if (!isInDoubt && inventory.found.some(({ relayed }) => relayed)) break
      looks++
    }
    return false
  }

  /** Takes in what the containers have dialled since. True if there are new relays to put in. */
  async findsLate(): Promise<boolean> {
    const sightings = await this.context.containerWatch.news()
    if (sightings.length === 0) return false
    const hasMore = await this.add(sightings, this.lateStarts < MOST_LATE_STARTS ? undefined : TOO_LATE)
    if (hasMore) this.lateStarts++
    return hasMore
  }

  /** A container that was found late may turn out to be a hop inside the service. */
  async dropHops(): Promise<void> {
    await this.inventory.listen()
    for (const entry of this.inventory.entries)
      if (entry.dependency.inContainer && entry.getsProbes) entry.dropped = true
  }

  /** Tells the relays which processes are the service's now. */
  async tellRelays(): Promise<void> {
    const told = this.inventory.entries.flatMap(({ dependency: { port }, relayed, checksOwners }) =>
      checksOwners && relayed?.running ? [relayed.running.relay.serveOnly({ service: this.service, port })] : [],
    )
    await Promise.all(told)
  }

  /** Where no other program has been seen, the relays stop looking up whose each connection is. */
  async settle(): Promise<void> {
    for (const entry of this.inventory.entries) {
      const running = entry.relayed?.running
      if (!entry.checksOwners || !running || running.isShared || (await running.relay.counts()).strangers > 0) continue
      entry.checksOwners = false
      await running.relay.serveOnly(undefined)
    }
  }

  /** `isInDoubt` is true if we assumed that a busy server belongs to another program; the service may use it too. */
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
      !this.knows({ host, port }) && !watch.sightings().some((one) => one.port === port)
    const unowned = loaded.filter((server) => server.rate > LEAST_RATE && isNew(server))
    if (unowned.length === 0) return { sightings: watch.sightings(), isInDoubt: false }
    // Another program's connections go on when the probes pause.
    stage.observer.hold(true)
    const idle = await busyOver(WATCH.idle).finally(() => stage.observer.hold(false))
    const goesOn = ({ port, rate }: Busy) => idle.some((one) => one.port === port && one.rate > MOST_IDLE * rate)
    const caused = unowned.filter((server) => !goesOn(server))
    const sightings = [...watch.sightings(), ...caused.map(({ host, port }) => ({ host, port, unsure: true }))]
    return { sightings, isInDoubt: caused.length < unowned.length }
  }

  private knows(sighting: Sighting): boolean {
    const { containers, relays } = this.context
    const container = sighting.from === undefined ? undefined : containers.at(sighting)
    const hosts = container ? [sighting.host, ...namesOf(container)] : [sighting.host]
    const isInside = isUnixSocket(sighting) || (container !== undefined && !isOwnAddress(sighting.host))
    return hosts
      .flatMap((host) => this.inventory.at({ host, port: sighting.port }))
      .some(({ dependency }) => relays.isBetweenContainers(dependency) === isInside)
  }

  /** True if there are new relays to put in. With `tooLate`, there is no time left for that. */
  private async add(sightings: Seen[], tooLate: Entry['obstacle']): Promise<boolean> {
    const { inventory } = this
    const { containers } = this.context
    const fresh: Entry[] = []
    for (const sighting of sightings) {
      const server = containers.at(sighting)
      if (server && sighting.from && sighting.from !== server.Id) containers.noteDial(sighting.from, server.Id)
      if (!this.knows(sighting)) fresh.push(inventory.enter(this.entryFor(sighting)))
    }
    inventory.name()
    for (const entry of fresh.filter((one) => !one.obstacle && !inventory.isIgnored(one))) {
      if (tooLate) entry.obstacle = tooLate
      else await this.prepare(entry)
    }
    inventory.name()
    return fresh.some(({ relayed }) => relayed)
  }

  /** Drops what is a part of the service, or not the service's at all. True if the service has more processes for it. */
  private async dropUnused(): Promise<boolean> {
    const { inventory, service } = this
    const before = service.ports.length
    await inventory.listen()
    for (const entry of inventory.entries) {
      const { dependency, relayed, dropped, isSandboxed, getsProbes = false } = entry
      const relay = relayed?.running?.relay
      if (!relay || !dependency.guessed || dropped || isSandboxed) continue
      if (getsProbes && !dependency.inContainer) service.ports.push(dependency.port)
      const isUndialled = (await relay.counts()).connections === 0
      entry.dropped =
        getsProbes || (isUndialled && (entry.unsure === true || (await relay.whyUnreachable()) !== undefined))
      if (isUndialled && dependency.variable)
        entry.obstacle = { message: `It is not dialled through ${dependency.variable.name}.`, hint: WITHOUT_ROOT }
      // A dropped relay that was dialled stays in, idle: taking it out would break the service's connections.
      if (entry.dropped && isUndialled && !dependency.variable)
        await this.context.relays.disconnect((one) => one === relayed)
    }
    inventory.name()
    return service.ports.length > before
  }

  private entryFor(sighting: Seen): NewEntry {
    const { host, port, from, unsure } = sighting
    const { containers, runtime } = this.context
    const server = containers.at(sighting)
    const container = server && containers.lastingName(server)
    const dependency: Dependency = { name: '', host, port, readsHttp: false, guessed: true }
    if (from !== undefined && isUnixSocket(sighting)) {
      const client = containers.hostOf(from)
      return { dependency: { ...dependency, inContainer: true }, container, client, obstacle: UNIX_SOCKET }
    }
    if (!isThisMachine(host) && !isJobService(host, runtime.execContext.env) && !server)
      return { dependency, isRemote: true, obstacle: ELSEWHERE }
    if (from === undefined) return { dependency, container, unsure }
    if (!server || isOwnAddress(host)) {
      const hint = 'Run it as a container too, or list it under `scan.ignore`.'
      return {
        dependency,
        container,
        obstacle: { message: 'A container dials it on this machine, where no relay can come between.', hint },
      }
    }
    const inside = { ...dependency, host: containers.hostOf(server.Id), inContainer: true as const }
    if (from === server.Id) {
      const message = `${containers.sharersOf(server).join(' and ')} ${SHARED_NETWORK.message}`
      return {
        dependency: inside,
        container,
        obstacle: { message, hint: `${SHARED_NETWORK.hint} Or list it under \`scan.ignore\`.` },
      }
    }
    return { dependency: inside, container, client: containers.hostOf(from) }
  }

  /** Even an idle relay touches a dependency here, so none goes in unless the policy allows some trial. */
  private async prepare(entry: Entry): Promise<void> {
    const { relays } = this.context
    const { dependency } = entry
    let relayed: RelayedDependency
    try {
      relayed = await relays.prepare(dependency, this.service)
      entry.checksOwners = !dependency.inContainer
    } catch (error) {
      dependency.variable = this.variableFor(dependency)
      if (!dependency.variable) {
        entry.obstacle = { message: asChaosError(error).message.replace(/\.?$/, '.'), hint: WITHOUT_ROOT }
        return
      }
      relayed = await relays.prepare(dependency, this.service)
    }
    entry.obstacle = await this.inventory.refusalOf(relayed)
    if (!entry.obstacle) entry.relayed = relayed
  }

  /** A variable of the start commands that holds the address. Of several, they most likely read the URL. */
  private variableFor(dependency: Dependency): Dependency['variable'] {
    if (dependency.inContainer || this.experiment.background.length === 0) return undefined
    const holders = Object.entries(this.context.runtime.execContext.env).flatMap(([name, value = '']) => {
      const address = parseAddress(value)
      return address && isSameServer(address, dependency) ? { name, ...address } : []
    })
    const holder = holders.find(({ before }) => before) ?? holders[0]
    if (!holder) return undefined
    dependency.host = holder.host
    return { name: holder.name, before: holder.before, after: holder.after, portOnly: false }
  }
}
