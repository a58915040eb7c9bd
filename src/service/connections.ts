// Watches what the service's processes on this machine connect to. It needs no root, and costs too much CPU for a measured phase.
import type { Clock } from '../runtime/clock.js'
import { ownersIn, socketsBeside, socketsOf, type Owners, type Service, type Socket } from '../runtime/sockets.js'
import { isOwnAddress } from '../runtime/this-machine.js'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'

const FAMILY_POLL = 25

export interface Sighting extends Endpoint {
  /** The id of the container that dialled it. Absent for a process of this machine. */
  from?: string
  /** For a Unix socket: the id of the container that serves it. */
  servedBy?: string
}

export interface Busy extends Endpoint {
  /** New connections a second. */
  rate: number
}

const unique = (all: Endpoint[]) => [...new Map(all.map((one) => [formatEndpoint(one), one])).values()]

/** All the sockets that this machine has been seen to have. */
class Network {
  readonly listeners = new Map<number, Socket>()
  readonly connections = new Map<string, Socket & { since: number }>()

  add(sockets: Socket[], since: number): void {
    for (const socket of sockets) {
      const key = `${formatEndpoint(socket.local)} ${formatEndpoint(socket.remote)}`
      const known = this.connections.get(key)
      if (socket.listens) this.listeners.set(socket.local.port, socket)
      else if (!known?.inode) this.connections.set(key, { ...socket, since: known?.since ?? since })
    }
  }

  isAccepted({ local }: Socket): boolean {
    return this.listeners.has(local.port)
  }
}

export class ConnectionWatch {
  private readonly here = new Network()
  /** The pid of each socket that the service has been seen to hold. */
  private readonly holders = new Map<number, number>()
  private owners: Owners = { pids: [], uids: [] }
  private readonly stopped = new AbortController()

  /** `service` is read again and again, and may change. */
  constructor(
    private readonly service: Service,
    private readonly clock: Clock,
  ) {
    // A connection for one request may last a millisecond, and must be seen both in the table and with its owner.
    this.repeat(1, async () => this.here.add(await socketsBeside('self', { closedToo: true }), clock.now()), 0.5)
    this.repeat(FAMILY_POLL, () => void (this.owners = ownersIn(service, [...this.here.listeners.values()])), 5)
    this.repeat(1, () => this.lookAtOwners(), 1)
  }

  stop(): void {
    this.stopped.abort()
  }

  /** What the service has surely dialled. */
  sightings(): Sighting[] {
    const { here, holders, owners } = this
    const isForeign = this.foreignPorts()
    const dialled = [...here.connections.values()].filter((socket) => {
      const holder = holders.get(socket.inode)
      const isOwn = holder !== undefined || (socket.inode > 0 && owners.uids.includes(socket.uid))
      if (!isOwn || here.isAccepted(socket)) return false
      if (!isOwnAddress(socket.remote.host)) return true
      // Some runtimes wake themselves through a connection of their own.
      const listener = here.listeners.get(socket.remote.port)
      return isForeign(socket.remote.port) && (holder === undefined || holders.get(listener?.inode ?? 0) !== holder)
    })
    return unique(dialled.map(({ remote }) => remote))
  }

  /** The servers of this machine, each with the connections a second that anybody has made to it since then. */
  busySince(time: number): Busy[] {
    const { here } = this
    if (this.owners.pids.length + this.owners.uids.length === 0) return []
    const isForeign = this.foreignPorts()
    const ends = [...here.connections.values()]
      .filter(({ since }) => since > time)
      .map((one) =>
        here.isAccepted(one) ? { server: one.local, client: one.remote } : { server: one.remote, client: one.local },
      )
      .filter(({ server }) => isOwnAddress(server.host) && here.listeners.has(server.port) && isForeign(server.port))
    return unique(ends.map(({ server }) => server)).map((server) => {
      const clients = new Set(ends.filter((one) => one.server.port === server.port).map(({ client }) => client.port))
      return { ...server, rate: (1000 * clients.size) / (this.clock.now() - time) }
    })
  }

  /** Whether a port is neither one of our relays' nor one that takes the probes' requests. */
  private foreignPorts(): (port: number) => boolean {
    const ours = socketsOf(process.pid) ?? []
    return (port) => !ours.includes(this.here.listeners.get(port)?.inode ?? 0) && !this.service.ports.includes(port)
  }

  private lookAtOwners(): void {
    for (const pid of this.owners.pids) for (const inode of socketsOf(pid) ?? []) this.holders.set(inode, pid)
  }

  /** It rests `rest` times as long as it has worked, and at least `every`. */
  private repeat(every: number, work: () => void | Promise<void>, rest = 0): void {
    const { clock, stopped } = this
    const loop = async () => {
      while (!stopped.signal.aborted) {
        const began = clock.now()
        await work()
        await clock.pause(Math.max(every, rest * (clock.now() - began)), stopped.signal)
      }
    }
    void loop()
  }
}
