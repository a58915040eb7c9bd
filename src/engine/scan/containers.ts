// The containers of a scanned service: which they are, who dials whom, and starting them again in that order.
import type { Variables } from '../../model/environment.js'
import type { HostSite } from '../../model/target.js'
import { isUnixSocket } from '../../schema/fields.js'
import type { Sighting } from '../../service/connections.js'
import { listenedAt } from '../../runtime/sockets.js'
import { isOwnAddress } from '../../runtime/this-machine.js'
import type { Watched } from './container-connections.js'
import { containersNamed } from '../../targets/container.js'
import {
  bindingsOf,
  composeLabel,
  dockerIn,
  listContainers,
  mayBeJob,
  membersOf,
  nameOf,
  namesOf,
  networkOwnerOf,
  networksOf,
  publishes,
  publishesAt,
  type Inspected,
} from '../../targets/docker.js'
import type { Provision } from '../provision.js'
import type { Runtime } from '../run/runtime.js'
import type { RelayedDependency } from '../relays/relayed-dependency.js'
import { depthOf } from '../relays/relays.js'

// The kind of name that Docker makes up anew for each unnamed container, such as eager_turing.
const RANDOM_NAME = /^[a-z]+_[a-z]+\d?$/

const addressesOf = (container: Inspected) =>
  networksOf(container)
    .flatMap(([, { IPAddress, GlobalIPv6Address }]) => [IPAddress, GlobalIPv6Address])
    .filter(Boolean)

const sharesOurNetwork = ({ HostConfig }: Inspected) => HostConfig.NetworkMode === 'host'

export class Containers {
  /** All that run on this machine. */
  all: Inspected[] = []
  /** Whether the probes reach the service through a port that a container publishes. */
  takeProbes = false
  /** The ids of the service's, as they ran at first. */
  private ids?: string[]
  /** The service's as each last ran, by id. What one did may be learned only after it has ended. */
  private readonly lastRunning = new Map<string, Inspected>()
  private readonly dials: { from: string; to: string }[] = []

  constructor(
    private readonly provision: Provision,
    private readonly local: HostSite,
    private readonly env: Variables,
  ) {}

  get own(): Inspected[] {
    return this.all.filter(({ Id }) => this.ids?.includes(Id))
  }

  get members() {
    return membersOf(this.own).map((member) => ({ ...member, mayFinish: this.mayFinish(member.id) }))
  }

  /** Whether it may be a job, whose end is no crash. */
  mayFinish(id: string): boolean {
    const container = this.lastRunning.get(id)
    if (!container || this.dials.some(({ to }) => to === id)) return false
    return this.provision.project?.mayFinish(container) ?? mayBeJob(container)
  }

  get watched(): Watched[] {
    const isolated = this.own.filter((one) => !sharesOurNetwork(one) && networkOwnerOf(one, this.own) === one)
    const probed = this.provision.entrances.map(({ port }) => String(port))
    const running = isolated.filter(({ State }) => State.Pid > 0)
    return running.map((one) => {
      const served = bindingsOf(one).flatMap(({ HostPort, inner }) => (probed.includes(HostPort) ? inner : []))
      const shares = this.sharersOf(one).length > 1 ? served : undefined
      return { id: one.Id, pid: one.State.Pid, addresses: addressesOf(one), shares }
    })
  }

  /** The names of those that have its network, with its own. */
  sharersOf(owner: Inspected): string[] {
    return membersOf(this.all.filter((one) => networkOwnerOf(one, this.all) === owner)).map(({ name }) => name)
  }

  /** The running ones that dial others, but for those with these names. */
  clientsBeside(names: string[]): Inspected[] {
    const isClient = ({ Id }: Inspected) => this.dials.some(({ from }) => from === Id)
    const isNamed = (one: Inspected) =>
      [this.hostOf(one.Id), this.lastingName(one)].some((name) => name && names.includes(name))
    return this.own.filter((one) => one.State.Pid > 0 && isClient(one) && !isNamed(one))
  }

  /** The ids of those that dial it, then of those that dial them, and so on: a proxy may have kept their addresses. */
  diallersOf(host: string): string[][] {
    const running = this.clientsBeside([host]).map(({ Id }) => Id)
    const layers = [this.own.map(({ Id }) => Id).filter((id) => this.hostOf(id) === host)]
    for (const servers of layers) {
      const dials = (id: string) => this.dials.some(({ from, to }) => from === id && servers.includes(to))
      const next = running.filter((id) => dials(id) && !layers.flat().includes(id))
      if (next.length > 0) layers.push(next)
    }
    return layers.slice(1)
  }

  /** Whether Docker has started any of these again, and so given it another network. */
  async haveRestarted(before: Inspected[]): Promise<boolean> {
    const now = (await this.provision.project?.containers()) ?? []
    return before.some(({ Id, State }) =>
      now.some((one) => one.Id === Id && one.State.Running && one.State.Pid !== State.Pid),
    )
  }

  /** Whether any has ended, or is between two starts. */
  get isAnyDown(): boolean {
    return this.own.filter(({ State }) => State.Pid > 0).length < (this.ids?.length ?? 0)
  }

  get pidsInOurNetwork(): number[] {
    return this.own.filter(sharesOurNetwork).map(({ State }) => State.Pid)
  }

  /** With no `compose`, the service's are those that publish the probes' addresses, with the rest of their projects. */
  async refresh(): Promise<void> {
    const { project, members } = this.provision
    const listing = listContainers(this.local.host, dockerIn(this.env))
    this.all = await (project ? listing : listing.catch(() => []))
    // A daemon on another machine publishes its ports there, and nothing listens on them here.
    const entrances = await listenedAt(this.provision.entrances)
    const fronts = this.all.filter((one) => entrances.some((address) => publishesAt(one, address)))
    const projects = fronts.flatMap((one) => composeLabel(one, 'project') ?? [])
    const isOwn = (one: Inspected) =>
      project
        ? members.some(({ id }) => id === one.Id)
        : fronts.includes(one) || projects.includes(composeLabel(one, 'project') ?? '')
    this.ids ??= this.all.filter(isOwn).map(({ Id }) => Id)
    this.provision.relays.scanned = this.ids
    this.takeProbes ||= fronts.length > 0
    for (const one of this.own) if (one.State.Pid > 0) this.lastRunning.set(one.Id, one)
  }

  /** The one at that address, or that serves that Unix socket, or that publishes that port of this machine. */
  at({ host, port, servedBy }: Sighting): Inspected | undefined {
    const known = [...this.all, ...this.lastRunning.values()]
    if (isUnixSocket({ host, port })) return known.find(({ Id }) => Id === servedBy)
    if (isOwnAddress(host)) return this.all.find((one) => publishes(one, [port]))
    return known.find((one) => addressesOf(one).includes(host))
  }

  /** As a dependency's `address` or `client` names it. */
  hostOf(id: string): string {
    const others = this.all.map((one) => ({ id: one.Id, name: nameOf(one) }))
    return [...membersOf([...this.lastRunning.values()]), ...others].find((one) => one.id === id)?.name ?? id
  }

  /** A name that it has on every run, if it has one. */
  lastingName(container: Inspected): string | undefined {
    const [own = '', ...others] = namesOf(container)
    return composeLabel(container, 'service') ?? others[0] ?? (RANDOM_NAME.test(own) ? undefined : own)
  }

  noteDial(from: string, to: string): void {
    this.dials.push({ from, to })
  }

  /**
   * Starts our project's clients again, and whatever has ended but for jobs, each after what it dials and after that one's relay.
   * A relay lives in its dependency's network, and a proxy keeps the address that it looked up at its start.
   */
  async startAgain({ execContext, scope }: Runtime, patience: number): Promise<void> {
    const { project, relays } = this.provision
    if (!project?.isOurs) return
    const all = (await project.containers()).filter(({ Id }) => this.ids?.includes(Id))
    const named = (name: string) => containersNamed(name, all, project.name).map(({ Id }) => Id)
    const serviceOf = (id: string) => all.flatMap((one) => (one.Id === id && composeLabel(one, 'service')) || [])
    const needs = (id: string) => [
      ...this.dials.filter(({ from }) => from === id).map(({ to }) => to),
      ...serviceOf(id).flatMap((service) => (project.services.get(service) ?? []).flatMap(named)),
    ]
    const isClient = (id: string) => this.dials.some(({ from }) => from === id)
    const isStale = ({ Id, State }: Inspected) => isClient(Id) || State.Status !== 'running'
    // One that has another's network must be started again with it.
    const wanted = all.filter((one) => isStale(one) || isStale(networkOwnerOf(one, all))).map(({ Id }) => Id)
    const unsure = wanted.filter((id) => !this.dials.some(({ to }) => to === id))
    const workers = await project.withoutJobs(unsure, { patience, signal: scope.signal })
    const stale = wanted.filter((id) => workers.includes(id) || !unsure.includes(id))
    const isInside = ({ dependency }: RelayedDependency) => relays.isBetweenContainers(dependency)

    await relays.disconnect(isInside)
    if (stale.length > 0) await project.stop(stale)
    for (let depth = 0; depth <= Math.max(0, ...stale.map((id) => depthOf(id, needs))); depth++) {
      const due = stale.filter((id) => depthOf(id, needs) === depth)
      if (due.length > 0) await project.start(due, execContext, patience, scope.signal)
      await relays.connect((relayed) => named(relayed.dependency.host).every((id) => depthOf(id, needs) <= depth))
    }
  }
}
