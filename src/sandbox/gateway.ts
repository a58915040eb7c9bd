// A sandbox's way out. It runs in the relays' thread, holds the listeners that the keeper makes inside, and gives each
// connection to the relay of its destination.
import type { Socket as DatagramSocket } from 'node:dgram'
import { getServers } from 'node:dns'
import { once } from 'node:events'
import { connect, createServer, isIPv4, isIPv6, type AddressInfo, type Server, type Socket } from 'node:net'
import { plain, reset } from '../drivers/relay/link.js'
import type { Relay } from '../drivers/relay/relay.js'
import { codeOf, messageOf } from '../model/errors.js'
import { pause } from '../runtime/clock.js'
import { createMemo, inBatches } from '../runtime/memoize.js'
import type { Channel, Remote } from '../runtime/rpc.js'
import { isOwnAddress } from '../runtime/this-machine.js'
import type { Endpoint } from '../schema/fields.js'
import { forwardDatagrams, type Forwarding } from './datagrams.js'
import { DNS_PORT, HostNames } from './host-names.js'
import type { Keeper, Survey } from './keeper/keeper.js'
import type { Owner } from './keeper/processes.js'
import type { Forward } from './keeper/published.js'
import { takes, type Route } from './keeper/rules.js'
import { socketPath } from './keeper/unix-sockets.js'
import { launchKeeper, type Launch } from './launch.js'
import { keyOf, type Address, type Listener, type Pace } from './listeners.js'
import { mirrorOfThisMachine } from './mirror.js'
import { OutsideListeners } from './outside.js'
import { isSystemSocket } from './system-sockets.js'

/** The first connection to a destination. */
export interface Dial extends Address {
  /** The name that the service looked up. */
  hostName?: string
  dialler?: Owner
  /** The process that listens there, if that is in the sandbox too. */
  server?: Owner
}

export interface GatewayOwner {
  /** Must give the destination a route. The connection waits for that. */
  dialled(dial: Dial): Promise<void>
  lost(why: string): void
}

/** What makes a sandbox a copy: the first one's gateway, and the folders that the service surely writes to. */
export interface Copying {
  original: number
  folders: string[]
}

type Flags = Pick<Route, 'isDown' | 'isExclusive' | 'silenced'>

const BACKLOG = 4096
const RETRY_REFUSED = { here: 100, elsewhere: 1000 }
// In a container, Docker's resolver is reached through NAT, and nothing listens at its port.
export const DOCKER_DNS = '127.0.0.11'

export class Gateway {
  private keeper!: Remote<Keeper>
  private readonly owner: Remote<GatewayOwner>
  private readonly closed = new AbortController()
  private readonly closers: (() => unknown)[] = []
  private readonly names = new HostNames()
  private outside = new OutsideListeners()
  private pace: Pace = 'starting'
  private forwards?: Forward[]
  /** By destination: what takes its connections. */
  private readonly entrances = new Map<string, ReturnType<Relay['entranceTo']>>()
  /** By destination: the process that dialled it last, as far as we have looked. */
  private readonly diallers = new Map<string, Owner | undefined>()
  private readonly refused = new Set<string>()
  /** Abstract sockets for which we have no stand-in. */
  private readonly uncarried = new Set<string>()
  private readonly once = createMemo()
  private readonly destinations = inBatches(() => this.keeper.destinations())

  constructor(
    private readonly channel: Channel,
    id: number,
  ) {
    this.owner = channel.remote<GatewayOwner>(id)
  }

  /** `entrances` are the ports that the probes go to. */
  async open(launch: Launch, entrances: number[], copying?: Copying) {
    if (copying) {
      this.outside = (this.channel.objects.get(copying.original) as Gateway).outside
      this.forwards = []
    }
    const { listenAt, watch, followers } = this.outside
    const { keeper, close } = launchKeeper(
      launch,
      { listenAt, cover: (sockets) => this.cover(sockets), setForwards: (forwards) => (this.forwards = forwards) },
      this.lose,
    )
    this.keeper = keeper
    this.closers.push(close)
    const mirror = await mirrorOfThisMachine()
    const pids = await keeper.mirror(mirror)
    if (copying) await keeper.becomeCopy(copying.folders)
    const unknownUdp = (host: string) =>
      this.forward(host, async (client) =>
        this.routeDatagrams(await this.destinationOf({ protocol: 'udp', ...client })),
      )
    const catchAll = {
      tcp: await this.listen((client) => this.classify(client)),
      udp4: await unknownUdp('127.0.0.1'),
      // Not every machine has IPv6.
      udp6: await unknownUdp('::1').catch(() => 1),
    }
    await keeper.start(catchAll, mirror.own, entrances)
    const follow = (listeners: Listener[]) => this.follow(listeners).catch(this.lose)
    if (!copying) await watch.look()
    followers.add(follow)
    this.closers.push(() => followers.delete(follow))
    await this.follow(this.outside.current)
    if (copying) await this.coverUnlisted([...this.outside.unlisted])
    else watch.run(this.closed.signal).catch(this.lose)
    return pids
  }

  /** From now on, connections to these destinations go to that relay. */
  async route(relayId: number, destinations: Address[], flags: Flags): Promise<void> {
    const relay = this.channel.objects.get(relayId) as Relay
    const routes = await Promise.all(
      destinations.map(async (address) => {
        const onRefused = () => void this.refuseWhileRefused(address).catch(this.lose)
        const take = relay.entranceTo(() => {
          const own = this.forwards?.find((forward) => takes(forward, address))
          return own
            ? { hosts: ['127.0.0.1'], port: own.outerPort }
            : { hosts: [socketPath(address.host)], port: address.port, onRefused }
        })
        this.entrances.set(keyOf(address), take)
        if (address.protocol === 'unix') return []
        return { ...address, ...flags, listener: await this.listen(take) }
      }),
    )
    await this.keeper.route(routes.flat())
  }

  /** For a copy: the port on loopback that leads to what listens at that address inside. The host may be a name. */
  outerPortOf({ host, port }: Endpoint): number | undefined {
    const candidates = this.forwards?.filter((forward) => forward.port === port) ?? []
    const at = (wanted: string) => candidates.find((forward) => forward.host === wanted)
    return (at(host) ?? at(isIPv4(host) ? '0.0.0.0' : '::') ?? candidates[0])?.outerPort
  }

  change(destinations: Address[], flags: Flags): Promise<void> {
    const overTcp = destinations.filter(({ protocol }) => protocol === 'tcp')
    return this.keeper.route(overTcp.map((address) => ({ ...address, ...flags })))
  }

  refusedAt(destinations: Address[]): Promise<number> {
    return this.keeper.refusedAt(destinations)
  }

  async survey(): Promise<Survey> {
    const { servers, uncovered } = await this.keeper.survey()
    return { servers, uncovered: uncovered.filter((path) => !isSystemSocket(path)) }
  }

  /** What works otherwise than outside: the service's ports that could not be had there, and sockets that it cannot reach. */
  async obstacles() {
    return { unpublished: await this.keeper.unpublished(), uncarried: [...this.uncarried] }
  }

  /** For sockets that the machine's own list does not show, such as one that a container shares in a folder. */
  coverUnlisted(paths: string[]): Promise<void> {
    for (const path of paths) this.outside.unlisted.add(path)
    return this.cover(paths.map((host) => ({ protocol: 'unix', host, port: 0, inode: 0 })))
  }

  async setPace(pace: Pace): Promise<void> {
    this.pace = pace
    if (!this.forwards) this.outside.watch.pace = pace
    await this.keeper.setPace(pace)
  }

  /** Kills whatever still runs in it. */
  endAll(): Promise<void> {
    return this.keeper.endAll()
  }

  async close(): Promise<void> {
    this.closed.abort()
    await Promise.all(this.closers.splice(0).map((close) => Promise.resolve(close())))
  }

  private readonly lose = (cause: unknown): void => {
    if (!this.closed.signal.aborted) this.owner.lost(messageOf(cause)).catch(String)
  }

  private async follow(listeners: Listener[]): Promise<void> {
    const sockets = listeners.filter(({ protocol, host }) => protocol === 'unix' && !isSystemSocket(host))
    const resolvers = getServers().includes(DOCKER_DNS) ? (['udp', 'tcp'] as const) : []
    const outside = [
      ...listeners.filter(({ protocol }) => protocol !== 'unix'),
      ...resolvers.map((protocol) => ({ protocol, host: DOCKER_DNS, port: DNS_PORT })),
    ]
    await Promise.all([this.keeper.setOutside(outside), this.cover(sockets)])
  }

  private async cover(sockets: Listener[]): Promise<void> {
    await Promise.all(sockets.map((socket) => this.coverOnce(socket)))
    await this.keeper.mount()
  }

  /** A server that starts again makes a new socket at its path, and the kernel then takes our mount away. */
  private coverOnce({ inode, ...address }: Listener): Promise<void> {
    return this.once(`cover ${address.host} ${inode}`, async () => {
      const server = await this.keeper.listenFor(address.host).catch(() => undefined)
      if (server) this.serve(server, (client) => this.takeUnix(client, address))
      else if (address.host.startsWith('@')) this.uncarried.add(address.host)
    })
  }

  private serve(server: Server, take: (client: Socket) => void | Promise<void>): void {
    // A server that has come from another process has none of its options.
    Object.assign(server, { allowHalfOpen: true, noDelay: true, pauseOnConnect: true })
    server.on('error', () => undefined)
    server.on('connection', (client: Socket) => {
      client.on('error', () => undefined)
      take(client)?.catch(() => reset(plain(client)))
    })
    this.closers.push(() => server.close())
  }

  /** Returns the port that it got inside. */
  private async listen(take: Parameters<Gateway['serve']>[1]): Promise<number> {
    const server = createServer().listen(await this.keeper.listen({ protocol: 'tcp', host: '::' }), BACKLOG)
    this.serve(server, take)
    return (server.address() as AddressInfo).port
  }

  private async forward(host: string, destinationOf: Forwarding['destinationOf']): Promise<number> {
    const socket = (await this.keeper.listen({ protocol: 'udp', host })) as DatagramSocket
    const { onAnswer, onFailure } = this.names
    this.closers.push(forwardDatagrams(socket, { destinationOf, onAnswer, onFailure }))
    return socket.address().port
  }

  /** Later clients then need no look-up. */
  private routeDatagrams(address: Address): Address {
    this.once(keyOf(address), async () => {
      const listener = await this.forward(isIPv6(address.host) ? '::1' : '127.0.0.1', () => address)
      await this.keeper.route([{ ...address, listener }])
    }).catch(this.lose)
    return address
  }

  private async destinationOf(client: Address): Promise<Address> {
    const destination = (await this.destinations())[keyOf(client)]
    if (!destination) throw new Error('it was not redirected')
    return destination
  }

  private async classify(client: Socket): Promise<void> {
    const host = client.remoteAddress?.replace(/^::ffff:(?=\d+\.)/, '') ?? ''
    const take = await this.entranceOf(
      await this.destinationOf({ protocol: 'tcp', host, port: client.remotePort ?? 0 }),
    )
    take(client)
  }

  private async entranceOf(address: Address): Promise<ReturnType<Relay['entranceTo']>> {
    const key = keyOf(address)
    if (!this.entrances.has(key)) {
      await this.once(key, async () => {
        const dialler = this.diallers.get(key) ?? (await this.keeper.diallerOf(address))
        const server = await this.keeper.serverAt(address)
        await this.owner.dialled({ ...address, hostName: this.names.of(address.host), dialler, server })
      })
    }
    const take = this.entrances.get(key)
    if (!take) throw new Error('it has no route')
    return take
  }

  /** While the service starts, its connections may be those of different users: a migration's, and then its workers'. */
  private async takeUnix(client: Socket, address: Address): Promise<void> {
    const key = keyOf(address)
    if (this.pace === 'starting' || !this.diallers.has(key))
      this.diallers.set(key, (await this.keeper.diallerOf(address)) ?? this.diallers.get(key))
    const dialler = this.diallers.get(key)
    const take = await this.entranceOf(address)
    if (!dialler || dialler.uid === process.getuid?.() || address.host.startsWith('@')) return take(client)
    take(client, async () => {
      const connected = await this.keeper.connectAs(address.host, dialler)
      connected.allowHalfOpen = true
      client.on('close', () => connected.listenerCount('data') === 0 && connected.destroy())
      return connected.on('error', String)
    })
  }

  /** The relay has accepted a connection by the time that it is refused itself. So the next ones are refused at connect. */
  private async refuseWhileRefused(address: Address): Promise<void> {
    const { signal } = this.closed
    const key = keyOf(address)
    if (address.protocol !== 'tcp' || this.refused.has(key)) return
    this.refused.add(key)
    await this.keeper.route([{ ...address, isRefused: true }])
    let code: string | undefined
    do {
      await pause(isOwnAddress(address.host) ? RETRY_REFUSED.here : RETRY_REFUSED.elsewhere, signal)
      const socket = connect({ ...address, signal })
      code = await once(socket, 'connect').then(() => undefined, codeOf)
      socket.destroy()
    } while (code === 'ECONNREFUSED')
    this.refused.delete(key)
    if (!signal.aborted) await this.keeper.route([{ ...address, isRefused: false }])
  }
}
