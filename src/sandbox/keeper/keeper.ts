// The one process of ours inside a sandbox. It does what only a process in there can, when the gateway asks.
import type { Socket as DatagramSocket } from 'node:dgram'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net'
import { isStoreProgram } from '../../model/stores.js'
import { inBatches } from '../../runtime/memoize.js'
import type { Remote } from '../../runtime/rpc.js'
import { socketsBeside, unlessGone } from '../../runtime/sockets.js'
import { datagramSocketFor } from '../datagrams.js'
import { keyOf, ListenerWatch, type Address, type Listener, type Pace } from '../listeners.js'
import type { Mirror } from '../mirror.js'
import { runTool } from '../tools.js'
import { ForeignSockets } from './foreign-sockets.js'
import { endAll, socketOwners, tcpDiallers, unixDiallers, type Owner } from './processes.js'
import { keepWritesPrivate } from './private-files.js'
import { Published, type Forward } from './published.js'
import { Router } from './router.js'
import { OWN_PORTS, takes, type CatchAll, type Route } from './rules.js'
import { connectAs, Covers } from './unix-sockets.js'

export interface Outside {
  listenAt(address: Address): Promise<Server | DatagramSocket>
  cover(sockets: Listener[]): Promise<void>
  setForwards(forwards: Forward[]): void
}

/** A listener of the service's own. */
export interface InnerServer extends Address {
  owner?: Owner
  /** Another of the service's processes is connected to it directly, and not through a relay. `host` is the address that it dialled. */
  directClient?: { owner: Owner; host: string }
}

export interface Survey {
  servers: InnerServer[]
  /** The paths of Unix sockets outside that the service is connected to directly. */
  uncovered: string[]
}

export class Keeper {
  private router!: Router
  private readonly covers = new Covers()
  private readonly foreign = new ForeignSockets()
  private readonly published: Published
  private readonly watch = new ListenerWatch((listeners) => this.follow(listeners))
  /** The listeners that we made, for the gateway. */
  private readonly ours = new Set<string>()
  /** The paths of the service's own Unix sockets that we have covered. */
  private readonly ownSockets = new Set<string>()
  private inside: Listener[] = []
  private outside: Address[] = []
  /** The ports that the probes go to. The service's calls to these are calls to itself. */
  private entrances: number[] = []
  private readonly mountCovers = inBatches(() => this.covers.mount())
  private readonly tcpDiallers = inBatches(tcpDiallers)
  private readonly unixDiallers = inBatches(unixDiallers)

  constructor(
    private readonly gateway: Remote<Outside>,
    private readonly fail: (error: unknown) => void,
  ) {
    this.published = new Published(gateway.listenAt, () => void this.watch.look().catch(fail))
  }

  /** Returns the pid of the sandbox's process 1 outside, and ours inside. */
  async mirror({ settings, links }: Mirror): Promise<{ init: number; keeper: number }> {
    // A kernel may lack any of these, and the service runs without them too.
    for (const [path, value] of Object.entries(settings)) unlessGone(() => writeFileSync(`/proc/sys/${path}`, value))
    await runTool(['ip', '-batch', '-'], links.join('\n'))
    return { init: Number(process.argv[2]), keeper: process.pid }
  }

  /** For a further sandbox of the same service. `folders` are those that it surely writes to. */
  async becomeCopy(folders: string[]): Promise<void> {
    this.published.isCopy = true
    await keepWritesPrivate(folders)
  }

  /** A socket on loopback, at a port of the kernel's choice. One for TCP takes both families. */
  async listen({ protocol, host }: Omit<Address, 'port'>): Promise<Server | DatagramSocket> {
    const socket = protocol === 'udp' ? datagramSocketFor(host).bind(0, host) : createServer().listen(0)
    await once(socket, 'listening')
    const { address, port } = socket.address() as AddressInfo
    this.ours.add(keyOf({ protocol, host: address, port }))
    return socket
  }

  start(catchAll: CatchAll, own: string[], entrances: number[]): void {
    this.entrances = entrances
    this.router = new Router(catchAll, own, () => this.relayed())
    this.watch.run(new AbortController().signal).catch(this.fail)
    if (!this.published.isCopy) this.foreign.watch().catch(this.fail)
  }

  async setOutside(listeners: Address[]): Promise<void> {
    this.outside = listeners
    await this.router.apply()
  }

  setPace(pace: Pace): void {
    this.watch.pace = pace === 'running' && this.published.isCopy ? 'copy' : pace
  }

  listenFor(path: string): Promise<Server | undefined> {
    return this.covers.listenFor(path)
  }

  mount(): Promise<void> {
    return this.mountCovers()
  }

  connectAs(path: string, { uid, gid }: Owner): Promise<Socket> {
    this.foreign.ignore(path)
    return connectAs(path, uid, gid)
  }

  /** Adds routes, or changes what is given of them. */
  async route(routes: (Address & Partial<Route>)[]): Promise<void> {
    const all = this.router.routes
    for (const route of routes) all.set(keyOf(route), { listener: 0, ...all.get(keyOf(route)), ...route })
    await this.router.apply()
  }

  destinations(): Promise<Record<string, Address>> {
    return this.router.destinations()
  }

  refusedAt(addresses: Address[]): Promise<number> {
    return this.router.refusedAt(addresses)
  }

  async diallerOf(address: Address): Promise<Owner | undefined> {
    if (address.protocol === 'tcp') return (await this.tcpDiallers())[keyOf(address)]
    const diallers = Object.entries(await this.unixDiallers())
    return diallers.findLast(([name]) => this.covers.paths.get(name) === address.host)?.[1]
  }

  /** It looks first, since the service may be about to tell that destination of a port that it has just opened. */
  async serverAt(address: Address): Promise<Owner | undefined> {
    await this.watch.look()
    const listener = this.inside.find((one) => takes(one, address))
    return listener && socketOwners().get(listener.inode)
  }

  unpublished(): (Address & { failure?: string })[] {
    return [...this.published.current.values()].filter(({ failure }) => failure)
  }

  async survey(): Promise<Survey> {
    await this.watch.look()
    const [sockets, unixClients] = await Promise.all([socketsBeside('self'), this.unixDiallers()])
    const owners = socketOwners()
    const isOwn = (port: number) => port >= OWN_PORTS.first
    // A redirected connection is in the table only with its client's end. A direct one has both.
    const accepted = new Set(
      sockets.filter(({ remote }) => !isOwn(remote.port)).map(({ local, remote }) => `${remote.port} ${local.port}`),
    )
    const direct = sockets.filter(({ local, remote }) => accepted.has(`${local.port} ${remote.port}`))
    const servers = this.inside.map((listener): InnerServer => {
      const { protocol, host, port, inode } = listener
      const owner = owners.get(inode)
      const clients =
        protocol === 'unix'
          ? [{ owner: unixClients[host], host }]
          : direct
              .filter(({ remote }) => takes(listener, { protocol: 'tcp', ...remote }))
              .map(({ inode, remote }) => ({ owner: owners.get(inode), host: remote.host }))
      const [directClient] = clients.flatMap((one) =>
        one.owner && one.owner.pid !== owner?.pid ? { ...one, owner: one.owner } : [],
      )
      return { protocol, host, port, owner, directClient }
    })
    return { servers, uncovered: this.foreign.found() }
  }

  async endAll(): Promise<void> {
    await endAll(0)
    // A server makes its socket anew at each start.
    for (const path of this.ownSockets) await runTool(['umount', '--no-mtab', '--lazy', path]).catch(String)
    this.ownSockets.clear()
    this.foreign.forget()
    await this.watch.look()
  }

  private async follow(listeners: Listener[]): Promise<void> {
    this.inside = listeners.filter((one) => !this.ours.has(keyOf(one)) && !this.covers.paths.has(one.host))
    await Promise.all([this.published.follow(this.inside), this.coverStores()])
    if (this.published.isCopy) await this.gateway.setForwards(this.published.forwards)
    await this.router.apply()
  }

  private async coverStores(): Promise<void> {
    const sockets = this.inside.filter(({ host }) => host.startsWith('/') && !this.ownSockets.has(host))
    const owners = sockets.length > 0 ? socketOwners() : undefined
    const stores = sockets.filter(({ inode }) => isStoreProgram(owners?.get(inode)?.name))
    for (const { host } of stores) this.ownSockets.add(host)
    if (stores.length > 0) await this.gateway.cover(stores)
  }

  /** A relay reaches a server of the service's own through its published port, as it would any other. */
  private relayed(): Address[] {
    const isShadowed = (one: Address) =>
      this.inside.some((own) => own.protocol === one.protocol && own.port === one.port && takes(own, one))
    const foreign = this.outside.filter((one) => !isShadowed(one))
    const own = [...this.published.current.values()].filter(
      ({ protocol, port, failure }) => protocol === 'tcp' && !failure && !this.entrances.includes(port),
    )
    return [...foreign, ...own]
  }
}
