// What a scan has found: each dependency, its name, and its relay or why it has none.
import { parseAddress } from '../../config/dependencies.js'
import type { Subject } from '../../scan/case.js'
import type { Dependency } from '../../model/dependency.js'
import { asChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import type { Problem } from '../../model/result.js'
import type { Service } from '../../runtime/sockets.js'
import { isOwnAddress, isSelf, isThisMachine } from '../../runtime/this-machine.js'
import { formatEndpoint, type Endpoint } from '../../schema/fields.js'
import type { Sighting } from '../../service/connections.js'
import { namesOf } from '../../targets/docker.js'
import type { Runtime } from '../run/runtime.js'
import { SHARED_NETWORK } from '../relays/between-containers.js'
import type { RelayedDependency } from '../relays/relayed-dependency.js'
import type { Relays } from '../relays/relays.js'
import type { Containers } from './containers.js'
import { namesFor, type Nameless } from '../../scan/names.js'

export interface Entry extends Pick<Nameless, 'container' | 'protocol' | 'isRemote'> {
  dependency: Dependency
  relayed?: RelayedDependency
  obstacle?: Subject['obstacle']
  /** A container that dials it. */
  dialler?: string
  /** Its connections come and go with the probes' requests, but were too short for their owner to be seen. */
  unsure?: boolean
  /** Its relay looks up whose each connection is. */
  checksOwners?: boolean
  /** It turned out to be part of the service, or not the service's at all. */
  dropped?: boolean
}

type Refusal = Pick<Problem, 'message' | 'hint'>

const ELSEWHERE = {
  message: 'It is on another machine.',
  hint: 'Declare it under `dependencies` to have it tested.',
  isHarmless: true,
}

const isSame = (a: Endpoint, b: Endpoint) =>
  a.port === b.port && (a.host === b.host || (isSelf(a.host) && isSelf(b.host)))

export class Inventory {
  private readonly entries: Entry[]

  constructor(
    private readonly experiment: Experiment,
    private readonly service: Service,
    private readonly context: {
      relays: Relays
      containers: Containers
      runtime: Runtime
      /** Why the policy allows no trial on it, if it allows none. */
      refusalOf: (relayed: RelayedDependency) => Promise<Refusal | undefined>
    },
  ) {
    this.entries = [...context.relays.byName.values()].map((relayed) => ({ dependency: relayed.dependency, relayed }))
  }

  get found(): Entry[] {
    const kept = this.entries.filter((entry) => !entry.dropped && !this.isIgnored(entry))
    return kept.sort((a, b) => a.dependency.name.localeCompare(b.dependency.name, 'en'))
  }

  /** The entries of `scan.ignore` that match nothing. */
  get unmatched(): string[] {
    const { ignore = [] } = this.experiment.scan ?? {}
    return ignore.filter((word) => !this.entries.some((entry) => this.isIgnored(entry, [word])))
  }

  knows(sighting: Sighting): boolean {
    const container = sighting.from === undefined ? undefined : this.context.containers.at(sighting)
    const hosts = container ? [sighting.host, ...namesOf(container)] : [sighting.host]
    return this.entries.some(({ dependency, relayed }) => {
      const known = [dependency.host, ...(relayed?.redirect.aim.addresses ?? [])]
      const isInside = this.context.relays.isBetweenContainers(dependency)
      const isThere = (host: string) => known.some((own) => isSame({ ...dependency, host: own }, { ...sighting, host }))
      return isInside === (container !== undefined) && hosts.some(isThere)
    })
  }

  /** True if there are new relays to put in. With `isLate`, there is no time left for that. */
  async add(sightings: (Sighting & Pick<Entry, 'unsure'>)[], isLate: boolean): Promise<boolean> {
    const fresh: Entry[] = []
    for (const sighting of sightings) {
      const server = this.context.containers.at(sighting)
      if (server && sighting.from && sighting.from !== server.Id)
        this.context.containers.noteDial(sighting.from, server.Id)
      if (this.knows(sighting)) continue
      const entry = this.entryFor(sighting)
      this.entries.push(entry)
      fresh.push(entry)
    }
    this.name()
    for (const entry of fresh.filter((one) => !one.obstacle && !this.isIgnored(one))) {
      if (isLate) entry.obstacle = { message: 'Its address is new after each start.', hint: '', isHarmless: true }
      else await this.prepare(entry)
    }
    this.name()
    return fresh.some(({ relayed }) => relayed)
  }

  /** Tells the relays which processes are the service's now. */
  async tellRelays(): Promise<void> {
    const sorting = this.entries.flatMap(({ dependency: { port }, relayed, checksOwners }) =>
      checksOwners && relayed?.running ? [relayed.running.relay.serveOnly({ service: this.service, port })] : [],
    )
    await Promise.all(sorting)
  }

  /** Takes in what the relays have heard. True if the service has turned out to have more processes. */
  async listen(): Promise<boolean> {
    const { relays } = this.context
    const before = this.service.ports.length
    for (const entry of this.entries) {
      const { dependency, relayed, dropped } = entry
      const relay = relayed?.running?.relay
      if (!relay || !dependency.guessed || dropped) continue
      const [{ protocol, getsProbes }, { connections }] = await Promise.all([relay.overhear(true), relay.counts()])
      entry.protocol = protocol
      dependency.readsHttp = protocol === 'http'
      if (getsProbes && !dependency.inContainer) this.service.ports.push(dependency.port)
      const isUndialled = connections === 0
      entry.dropped =
        getsProbes || (isUndialled && (entry.unsure === true || (await relay.whyUnreachable()) !== undefined))
      if (isUndialled && dependency.variable)
        entry.obstacle = this.withoutRoot(`It is not dialled through ${dependency.variable.name}.`)
      // A dropped relay that was dialled stays in, idle: taking it out would break the service's connections.
      if (entry.dropped && isUndialled && !dependency.variable) await relays.disconnect((one) => one === relayed)
    }
    this.name()
    return this.service.ports.length > before
  }

  /** From now on the relays only relay. Where no other program has been seen, they stop looking for any. */
  async settle(): Promise<void> {
    for (const entry of this.entries) {
      const running = entry.relayed?.running
      await running?.relay.overhear(false)
      if (!entry.checksOwners || !running || running.isShared || (await running.relay.counts()).strangers > 0) continue
      entry.checksOwners = false
      await running.relay.serveOnly(undefined)
    }
  }

  private isIgnored({ dependency }: Entry, words = this.experiment.scan?.ignore ?? []): boolean {
    return words.some((word) => {
      const address = parseAddress(word)
      return address ? isSame(address, dependency) : word === dependency.name
    })
  }

  private entryFor({ host, port, from, unsure }: Sighting & Pick<Entry, 'unsure'>): Entry {
    const { containers } = this.context
    const server = containers.at({ host, port })
    const container = server && containers.lastingName(server)
    const dependency: Dependency = { name: '', host, port, readsHttp: false, guessed: true }
    if (!isThisMachine(host) && !server) return { dependency, isRemote: true, obstacle: ELSEWHERE }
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
    return { dependency: inside, container, dialler: containers.hostOf(from) }
  }

  private async prepare(entry: Entry): Promise<void> {
    const { relays, refusalOf } = this.context
    const { dependency } = entry
    let relayed: RelayedDependency
    try {
      relayed = await relays.prepare(dependency, this.service)
      entry.checksOwners = !dependency.inContainer
    } catch (error) {
      dependency.variable = this.variableFor(dependency)
      if (!dependency.variable) {
        entry.obstacle = this.withoutRoot(asChaosError(error).message.replace(/\.?$/, '.'))
        return
      }
      relayed = await relays.prepare(dependency)
    }
    entry.obstacle = await refusalOf(relayed)
    if (!entry.obstacle) entry.relayed = relayed
  }

  private withoutRoot(message: string): Refusal {
    const hint =
      'Run the scan as root or with passwordless sudo, with nftables installed. Or have the scan start the service, and export its address in a variable such as DATABASE_URL.'
    return { message, hint }
  }

  /** A variable of the start commands that holds the address. Of several, they most likely read the URL. */
  private variableFor(dependency: Dependency): Dependency['variable'] {
    if (dependency.inContainer || this.experiment.background.length === 0) return undefined
    const holders = Object.entries(this.context.runtime.execContext.env).flatMap(([name, value = '']) => {
      const address = parseAddress(value)
      return address && isSame(address, dependency) ? { name, ...address } : []
    })
    const holder = holders.find(({ before }) => before) ?? holders[0]
    if (!holder) return undefined
    dependency.host = holder.host
    return { name: holder.name, before: holder.before, after: holder.after, portOnly: false }
  }

  /** Names the dependencies that were found, and lists the relays by those names, without the dropped ones. */
  private name(): void {
    const { byName } = this.context.relays
    const nameless = this.entries.filter(({ dependency, dropped }) => dependency.guessed && !dropped)
    const taken = this.experiment.dependencies.map(({ name }) => name)
    const names = namesFor(
      nameless.map((entry) => ({ ...entry, ...entry.dependency })),
      taken,
    )
    for (const [index, { dependency }] of nameless.entries()) dependency.name = names[index] ?? ''
    byName.clear()
    for (const { dependency, relayed, dropped } of this.entries)
      if (relayed && !dropped) byName.set(dependency.name, relayed)
  }
}

export const subjectOf = ({ dependency, obstacle }: Entry): Subject => ({
  name: dependency.name,
  address: formatEndpoint(dependency),
  isHttp: dependency.readsHttp,
  obstacle,
})
