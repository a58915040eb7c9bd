// A TCP relay that is invisible until an effect is switched on. All that goes in and out of it is plain data.
import { once } from 'node:events'
import { closeSync, openSync } from 'node:fs'
import { connect, createServer, type AddressInfo, type NetConnectOpts, type Server, type Socket } from 'node:net'
import { devNull } from 'node:os'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { PortPair, RelayEffect } from '../../model/dependency.js'
import type { Work } from '../../model/work.js'
import { codeOf } from '../../model/errors.js'
import { connectOptionsFor, familyOf } from '../../model/network.js'
import type { Endpoint } from '../../schema/fields.js'
import { borrowListener } from './borrow.js'
import { effectType } from './effects/registry.js'
import type { Client, Filter } from './filter.js'
import { Held, isCutOff } from './held.js'
import { emptyState, Link, plain, reset } from './link.js'
import { overhearing, type Heard } from './overhearing.js'
import { LONGEST_WAIT, Strangers } from './strangers.js'
import type { Opening, TlsOptions } from './tls.js'
import type { Trouble } from './trouble.js'
import { WorkLog } from './work-log.js'

export interface Upstream {
  /** Several addresses are tried in turn. With port 0, the host is a Unix socket's path. */
  hosts: string[]
  port: number
  onRefused?: () => void
}

export interface Counts {
  connections: number
  calls: number
  /** Connections that should have been HTTP/1, and were not. */
  unreadable: number
  /** Connections of other programs than the service, which are in no other count. */
  strangers: number
  /** By effect: the traffic that it has met. */
  touched: Record<number, number>
}

const TLS_HANDSHAKE = 0x16
const DIAL_TIMEOUT = 2000
// Without a buffer of ours, Node allocates one this large for each read. Only a socket that we dial can be given one.
const READ = Buffer.allocUnsafe(64 * 1024)

function addressOf({ hosts, port }: Upstream): NetConnectOpts {
  if (port === 0) return { path: hosts[0] ?? '' }
  const options = { port, ...connectOptionsFor(...hosts) }
  if (hosts.length === 1) return { ...options, host: hosts[0] }
  const addresses = hosts.map((address) => ({ address, family: familyOf(address) }))
  return {
    ...options,
    host: 'upstream',
    autoSelectFamily: true,
    lookup: (_name, _how, found) => found(null, addresses),
  }
}

export class Relay {
  private readonly shared = emptyState()
  private readonly tally: Counts = { connections: 0, calls: 0, unreadable: 0, strangers: 0, touched: {} }
  private readonly strangers = new Strangers()
  private readonly overheard: Heard = { getsProbes: false }
  private readonly active = new Map<number, { kind: RelayEffect['kind']; filter: Filter }>()
  private readonly servers: Server[] = []
  private readonly upstreams: (() => Upstream)[] = []
  private readonly handshaking = new Set<Socket>()
  private readonly reported = new Set<Trouble['kind']>()
  private opening?: Opening
  private reached = false
  private arrivals = 0

  constructor(private readonly onTrouble: (trouble: Trouble) => void) {}

  /**
   * From now on it reads requests, and puts `host`, if given, in their Host header.
   * If HTTP is only `guessed`, a client that speaks TLS is not reported as trouble.
   */
  readHttp(host?: string, guessed = false): void {
    const unreadable = (first: number | undefined) => {
      this.tally.unreadable++
      if (first === TLS_HANDSHAKE && !guessed) this.report({ kind: 'speaks_tls' })
    }
    this.shared.http = { host, guessed, unreadable, count: () => this.tally.calls++ }
  }

  /** Begins to listen for what the dependency is. */
  overhear(): void {
    this.shared.overhears = overhearing(this.overheard)
  }

  /** From now on it follows what is said on new connections, where it knows the protocol. */
  follow(): void {
    this.shared.work = new WorkLog()
  }

  /** What it has found by following. */
  speech(): { protocol?: string; whyUnread?: string } {
    const { protocol, whyUnread } = this.shared.work ?? {}
    return protocol ? { protocol: protocol.id, whyUnread } : {}
  }

  work(): Work {
    const held = this.links.flatMap(({ conversation }) => [...(conversation?.subscriptions.values() ?? [])])
    const oldestLast = held.sort((a, b) => b.since - a.since)
    return {
      requests: this.shared.work?.ages() ?? new Map<string, number[]>(),
      subscriptions: new Map(oldestLast.map(({ name, since }) => [name, Date.now() - since])),
    }
  }

  heard(): Heard {
    return this.overheard
  }

  /**
   * From now on, connections to `port` get effects only if they are this service's. Looking their owner up delays
   * each new one by some milliseconds, so it is switched off, with no argument, where no other program has been seen.
   */
  serveOnly(serves?: Strangers['serves']): void {
    this.strangers.serves = serves
  }

  /** From now on it opens TLS. Returns the certificate of the authority that clients must trust. */
  async openTls(options: TlsOptions): Promise<string> {
    const { opening } = await import('./tls.js')
    this.opening = await opening(options, this.report)
    return this.opening.authority
  }

  /**
   * `at` is an address, or the command that enters the network to listen in. Returns the port that it got.
   * With `uncounted`, its clients get the effects but are not counted as the service's traffic.
   */
  async listen(at: Endpoint | string[], upstream: Upstream, uncounted = false): Promise<number> {
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) =>
      this.classify(client, upstream, uncounted),
    )
    const listening = Array.isArray(at)
      ? server.listen(await borrowListener(at), 4096)
      : server.listen({ ...at, backlog: 4096 })
    await once(listening, 'listening')
    server.on('error', this.notice)
    this.servers.push(server)
    this.upstreams.push(() => upstream)
    return (server.address() as AddressInfo).port
  }

  /**
   * For connections that somebody else in this thread accepts. Returns what takes each of them, paused, together with
   * the way to reach the upstream if this process cannot dial it.
   */
  entranceTo(upstream: () => Upstream): (client: Socket, reach?: () => Promise<Socket>) => void {
    this.upstreams.push(upstream)
    return (client, reach) =>
      this.admit(client, false, () => {
        if (!reach) return this.link(client, () => this.connect(upstream()), false)
        reach().then(
          (server) => (client.destroyed ? server.destroy() : this.link(client, () => server, false)),
          () => reset(plain(client)),
        )
      })
  }

  /** Gives the connections whose packets the kernel is to drop. */
  switchOn(id: number, effect: RelayEffect): PortPair[] {
    const { touched } = this.tally
    touched[id] = 0
    const touch = ({ uncounted }: Client) => {
      if (!uncounted) touched[id] = (touched[id] ?? 0) + 1
    }
    const { connections, work } = this.shared
    const filter = effectType(effect.kind).start(effect, { connections, touch, protocol: work?.protocol })
    this.active.set(id, { kind: effect.kind, filter })
    this.refilter()
    return filter.silenced ?? []
  }

  /** The fault of an effect that outlasts it is over. */
  lift(id: number): void {
    this.active.get(id)?.filter.lift?.()
  }

  switchOff(id: number): void {
    this.active.get(id)?.filter.stop?.()
    this.active.delete(id)
    this.refilter()
  }

  counts(): Counts {
    return this.tally
  }

  activity() {
    const { exchanges, roundTrips, usedAt, reads, work } = this.shared
    const { links } = this
    const now = Date.now()
    const counts = { requests: this.tally.calls, exchanges, roundTrips, messages: reads, writes: work?.writes ?? 0 }
    return { ...counts, open: links.length, openFor: now - (links[0]?.openedAt ?? now), idleFor: now - usedAt }
  }

  bytesSent(): number {
    return this.shared.sent
  }

  /** The pieces of data that have arrived, either way. A bare connect is none, since most effects do not touch it. */
  messages(): number {
    return this.shared.reads
  }

  /** Why the upstream cannot be reached, if it never has been. */
  async whyUnreachable(): Promise<string | undefined> {
    let why: string | undefined
    for (const upstream of this.upstreams) {
      if (this.reached) break
      const socket = this.connect(upstream())
      await once(socket, 'connect', { signal: AbortSignal.timeout(DIAL_TIMEOUT) }).catch((error: unknown) => {
        why ??= codeOf(error)?.replace('ABORT_ERR', 'no answer')
      })
      socket.destroy()
    }
    return this.reached ? undefined : why
  }

  async close(): Promise<void> {
    for (const { filter } of this.active.values()) filter.stop?.()
    if (this.strangers.serves) await this.acceptWaiting()
    for (const server of this.servers) server.close()
    await this.strangers.identified()
    for (const socket of this.handshaking) socket.destroy()
    for (const link of [...this.shared.connections]) link.close()
    await this.strangers.close()
  }

  /** The oldest first. */
  private get links(): Link[] {
    return [...this.shared.connections].filter((connection) => connection instanceof Link)
  }

  /** Closing a listener resets the connections that wait to be accepted, and Node accepts one in each turn of its loop. */
  private async acceptWaiting(): Promise<void> {
    const deadline = AbortSignal.timeout(LONGEST_WAIT)
    let before: number
    do {
      before = this.arrivals
      // Only between two of these is the listener sure to be polled.
      await nextTurn()
      await nextTurn()
    } while (this.arrivals > before && !deadline.aborted)
  }

  /** Bandwidth comes last, so that a piece pays for it only once nothing else holds it. */
  private refilter(): void {
    const last = ({ kind }: { kind: RelayEffect['kind'] }) => Number(kind === 'bandwidth')
    this.shared.filters = [...this.active.values()].sort((a, b) => last(a) - last(b)).map(({ filter }) => filter)
    for (const link of this.shared.connections) link.pump()
  }

  private connect(upstream: Upstream): Socket {
    const onread = {
      buffer: READ,
      callback: (length: number) => socket.emit('data', Buffer.from(READ.subarray(0, length))),
    }
    const socket: Socket = connect({ ...addressOf(upstream), allowHalfOpen: true, noDelay: true, onread })
    return socket
      .on('error', this.notice)
      .on('error', (error) => codeOf(error) === 'ECONNREFUSED' && upstream.onRefused?.())
      .on('connect', this.connected)
  }

  private classify(client: Socket, upstream: Upstream, uncounted: boolean): void {
    this.arrivals++
    client.on('error', () => undefined)
    const dial = () => this.connect(upstream)
    this.strangers.identify(client, (isStranger) => {
      if (!isStranger) return this.admit(client, uncounted, () => this.link(client, dial, uncounted))
      this.tally.strangers++
      this.strangers.pass(client, dial)
    })
  }

  private admit(client: Socket, uncounted: boolean, proceed: () => void): void {
    const { shared } = this
    if (!uncounted) this.tally.connections++
    if (shared.filters.some((filter) => filter.admit?.({ uncounted }) === false)) return reset(plain(client))
    const standIn = shared.filters.find((filter) => 'take' in filter)
    if (standIn) return standIn.take?.(client)
    // Until we know who speaks first, only the dependency can tell whether a silent client is waiting for it.
    if (isCutOff(shared) && shared.greets !== undefined) new Held(client, shared, uncounted, proceed)
    else proceed()
  }

  private link(client: Socket, dial: () => Socket, uncounted: boolean): void {
    const { opening, shared, handshaking } = this
    if (!opening) return void new Link(plain(client.resume()), () => plain(dial()), shared, uncounted)
    client.on('close', () => handshaking.delete(client))
    handshaking.add(client)
    opening.accept(client, (end, secure) => {
      handshaking.delete(client)
      new Link(end, () => secure(dial()), shared, uncounted)
    })
  }

  /** With no descriptor left, Node closes new connections silently. So each connection checks that one is still free. */
  private readonly connected = (): void => {
    this.reached = true
    try {
      closeSync(openSync(devNull, 'r'))
    } catch (error) {
      this.notice(error)
    }
  }

  private readonly notice = (error: unknown): void => {
    const code = codeOf(error)
    if (code === 'EMFILE' || code === 'ENFILE') this.report({ kind: 'descriptors', code })
  }

  private readonly report = (trouble: Trouble): void => {
    if (!this.reported.has(trouble.kind)) this.onTrouble(trouble)
    this.reported.add(trouble.kind)
  }
}
