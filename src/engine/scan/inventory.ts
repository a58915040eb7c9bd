// What a scan has found: each dependency, its name, and its relay or why it has none.
import type { Dependency } from '../../model/dependency.js'
import type { Experiment } from '../../model/experiment.js'
import { isStoreProtocol } from '../../model/stores.js'
import { isLocalhost } from '../../runtime/this-machine.js'
import type { Owner } from '../../sandbox/keeper/processes.js'
import { isCalled, type Subject } from '../../scan/case.js'
import { aliasesOf, kindOf, namesFor, type Nameless } from '../../scan/names.js'
import { formatEndpoint, type Endpoint } from '../../schema/fields.js'
import type { RelayedDependency } from '../relays/relayed-dependency.js'
import type { Relays } from '../relays/relays.js'

export interface Entry extends Omit<Nameless, keyof Endpoint> {
  /** Unlike its name, this does not change when a namesake is found. It is the same in every copy of a sandbox. */
  id: string
  dependency: Dependency
  relayed?: RelayedDependency
  obstacle?: Subject['obstacle']
  /** What its relay has found by following its connections, and what it can do to them. */
  speech?: Pick<Subject, 'protocol' | 'whyUnread' | 'canDropPackets'>
  /** It has been handed a probe's own request, as a proxy hands one on. */
  getsProbes?: boolean
  /** It turned out to be part of the service, or not the service's at all. */
  dropped?: boolean
  /** It was dialled from a sandbox. */
  isSandboxed?: true
  /** The process in the sandbox that dialled it first. */
  process?: Owner
  /** The process that serves it, if that is in the sandbox too. */
  server?: Owner
  wasPolicyAsked?: boolean
  /** A container that dials it. */
  client?: string
  /** Its connections come and go with the probes' requests, but were too short for their owner to be seen. */
  unsure?: boolean
  /** Its relay looks up whose each connection is. */
  checksOwners?: boolean
}

export type NewEntry = Omit<Entry, 'id'>

export const ELSEWHERE = {
  message: 'It is on another machine.',
  hint: 'Declare it under `dependencies` to have it tested.',
  isHarmless: true,
}

export const isSameServer = (a: Endpoint, b: Endpoint) =>
  a.port === b.port && (a.host === b.host || (isLocalhost(a.host) && isLocalhost(b.host)))

/** A server that the start commands started is a part of the service, unless it is a store or a program in its own right. */
function isPartOfService({ server, process, protocol, getsProbes }: Entry): boolean {
  if (!server || isStoreProtocol(protocol)) return false
  return getsProbes === true || server.mark === (process ?? server).mark
}

export class Inventory {
  readonly entries: Entry[]

  constructor(
    private readonly experiment: Experiment,
    private readonly relays: Relays,
    /** Why the policy allows no trial on it, if it allows none. */
    readonly refusalOf: (relayed: RelayedDependency) => Promise<Subject['obstacle']>,
  ) {
    this.entries = [...relays.byName].map(([id, relayed]) => ({ id, dependency: relayed.dependency, relayed }))
  }

  get found(): Entry[] {
    const kept = this.entries.filter((entry) => this.isNamed(entry) && !this.isIgnored(entry))
    return kept.sort((a, b) => a.dependency.name.localeCompare(b.dependency.name, 'en'))
  }

  /** The entries of `scan.ignore` that match nothing. */
  get unmatched(): string[] {
    const { ignore = [] } = this.experiment.scan ?? {}
    return ignore.filter((word) => !this.entries.some((entry) => this.isIgnored(entry, [word])))
  }

  /** Those of the server at that address, or under that name. */
  at({ host, port, hostName }: Endpoint & { hostName?: string }): Entry[] {
    return this.entries.filter(({ dependency, relayed, hostName: own }) => {
      const hosts = [dependency.host, own ?? [], relayed?.redirect.aim.addresses ?? []].flat()
      const isThere = (one: string) => hosts.some((host) => isSameServer({ ...dependency, host }, { host: one, port }))
      return isThere(host) || (hostName !== undefined && isThere(hostName))
    })
  }

  /** It has no name until `name` is called. */
  enter(fresh: NewEntry): Entry {
    const { host, port } = fresh.dependency
    const address = formatEndpoint({ host: isLocalhost(host) ? 'localhost' : (fresh.hostName ?? host), port })
    const entry = { ...fresh, id: `#${fresh.isSandboxed ? address : this.entries.length}` }
    this.entries.push(entry)
    return entry
  }

  isIgnored(entry: Entry, words = this.experiment.scan?.ignore ?? []): boolean {
    return words.some((word) => isCalled(subjectOf(entry), word))
  }

  /** Takes in what the relays have heard. One that has heard enough only relays from then on. */
  async listen(): Promise<void> {
    async function following(entry: Entry): Promise<void> {
      const { running } = entry.relayed ?? {}
      if (running)
        entry.speech = { ...entry.speech, ...(await running.relay.speech()), canDropPackets: 'dropPackets' in running }
    }
    await Promise.all(this.entries.filter(({ dropped }) => !dropped).map(following))
    const listening = this.entries.filter(({ dependency, dropped }) => dependency.guessed && !dropped)
    for (const entry of listening) {
      const heard = await entry.relayed?.running?.relay.heard()
      if (!heard) continue
      Object.assign(entry, heard)
      entry.dependency.readsHttp = heard.protocol === 'http'
    }
  }

  /** Brings the list up to date with what has been dialled from the sandbox. */
  async update(): Promise<void> {
    await this.listen()
    this.name()
    for (const entry of this.found) {
      if (!entry.isSandboxed || entry.wasPolicyAsked || entry.obstacle || !entry.relayed) continue
      entry.wasPolicyAsked = true
      entry.obstacle = await this.refusalOf(entry.relayed)
    }
  }

  /** Names the dependencies that were found, and lists the relays by those names. */
  name(): void {
    const { byName } = this.relays
    const kept = this.entries.filter((entry) => !entry.dropped && !isPartOfService(entry))
    const nameless = kept.filter(({ dependency }) => dependency.guessed)
    const names = namesFor(
      nameless.map(namelessOf),
      this.experiment.dependencies.map(({ name }) => name),
    )
    for (const [index, { dependency }] of nameless.entries()) dependency.name = names[index] ?? ''
    byName.clear()
    for (const { dependency, relayed } of kept) if (relayed) byName.set(dependency.name, relayed)
  }

  private isNamed(entry: Entry): boolean {
    return entry.dependency.name !== '' && !entry.dropped && !isPartOfService(entry)
  }
}

const namelessOf = (entry: Entry): Nameless => ({ ...entry, host: entry.dependency.host, port: entry.dependency.port })

export const subjectOf = (entry: Entry): Subject => ({
  id: entry.id,
  name: entry.dependency.name,
  address: formatEndpoint(entry.dependency),
  aliases: aliasesOf(namelessOf(entry)),
  kind: kindOf(namelessOf(entry)),
  ...entry.speech,
  isHttp: entry.dependency.readsHttp,
  isRemote: entry.isRemote,
  dialledBy: entry.process?.name ?? entry.client,
  obstacle: entry.obstacle,
})
