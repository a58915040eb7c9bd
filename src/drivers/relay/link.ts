// One connection through the relay: the client's socket, the dependency's, and a pipe each way.
import type { Socket } from 'node:net'
import type { PortPair } from '../../model/dependency.js'
import { Conversation } from './conversation.js'
import { Pipe, type Shared } from './pipe.js'
import type { Listener } from './overhearing.js'
import { RequestScanner, type RequestHead } from './requests.js'
import type { Connection, Way } from './filter.js'
import { generalName } from './protocols/protocol.js'
import type { WorkLog } from './work-log.js'

// How long a client gets to read the last bytes of a connection that we close.
const PARTING = 1000

/** What is read and written, and the TCP socket under it. They differ when TLS is opened. */
export interface End {
  stream: Socket
  tcp: Socket
}

export interface RelayState extends Shared {
  connections: Set<Connection & Pick<Link, 'pump' | 'close'>>
  /** The bytes passed on to the dependency, except those of clients that are `uncounted`. */
  sent: number
  /** How often data has arrived from either end, with the same exception. */
  reads: number
  /** How often the dependency has answered something that it was sent, with the same exception. */
  exchanges: number
  /** Of those under an effect, the ones that began after the last such one had ended, and when that was. */
  roundTrips: number
  roundTripEnded: number
  /** When data last arrived, by the wall clock. */
  usedAt: number
  /** Whether the dependency speaks first, as MySQL does. Unknown until there has been any data. */
  greets?: boolean
  overhears?: Listener
  /** Absent unless what is said is followed. */
  work?: WorkLog
  /** Absent unless requests are read. */
  http?: { host?: string; guessed: boolean; count(): void; unreadable(first: number | undefined): void }
}

export const emptyState = (): RelayState => ({
  filters: [],
  queued: 0,
  sent: 0,
  reads: 0,
  exchanges: 0,
  roundTrips: 0,
  roundTripEnded: 0,
  usedAt: Date.now(),
  connections: new Set(),
})

export function noteUse(relay: RelayState): void {
  relay.reads++
  relay.usedAt = Date.now()
}

export const plain = (tcp: Socket): End => ({ tcp, stream: tcp })

export function reset({ stream, tcp }: End): void {
  // Node cannot reset a socket that is still connecting or already closing, nor a Unix socket, which has no port.
  if (!tcp.destroyed && !tcp.connecting && !stream.writableEnded && tcp.localPort) tcp.resetAndDestroy()
  stream.destroy()
}

export class Link implements Connection {
  unanswered = false
  readonly openedAt = Date.now()
  readonly conversation?: Conversation
  private server?: End
  private readonly pipes: Record<Way, Pipe>
  private readonly scanner?: RequestScanner
  /** We have given the connection's last answer. */
  private isOver = false
  /** The dependency refused it under a partition, which the client learns only when that ends. */
  private isRefused = false
  /** When the client sent what we last passed on. */
  private askedAt = 0

  constructor(
    private readonly client: End,
    private readonly dial: () => End,
    private readonly relay: RelayState,
    readonly uncounted: boolean,
  ) {
    const { http, work } = relay
    this.conversation = work && new Conversation(this, work, relay)
    const toClient = {
      write: (bytes: Buffer) => client.stream.write(this.conversation?.pass('from', bytes) ?? bytes),
      end: () => client.stream.end(this.conversation?.remainder('from') ?? ''),
    }
    const toServer = { write: (bytes: Buffer, arrived = 0) => this.send(bytes, arrived), end: () => this.endSending() }
    this.pipes = {
      to: new Pipe('to', () => client.stream, toServer, relay),
      from: new Pipe('from', () => this.server?.stream, toClient, relay),
    }
    if (http) {
      const reader = {
        request: (head: RequestHead) => this.decide(head),
        pass: (bytes: Buffer) => {
          if (!this.isOver) this.forward(bytes)
        },
        unreadable: (first: number | undefined) => http.unreadable(first),
      }
      this.scanner = new RequestScanner(reader, http.host, http.guessed)
    }
    relay.connections.add(this)
    this.attach(client, 'to')
    // While we answer in its place, the dependency need not be there.
    if (!relay.filters.some((filter) => 'answer' in filter)) this.open()
  }

  pump(): void {
    if (this.isRefused && !this.isSilenced) return this.reset()
    this.pipes.to.pump()
    this.pipes.from.pump()
  }

  reset(): void {
    this.drop(reset)
  }

  close(): void {
    this.drop(({ stream }) => stream.destroy())
  }

  sayGoodbye(): void {
    this.closeAfter(this.conversation?.goodbye ?? Buffer.alloc(0))
  }

  closeAfter(bytes: Buffer): void {
    const { stream } = this.client
    this.leaveClient()
    stream.end(bytes)
    setTimeout(() => stream.destroy(), PARTING).unref()
  }

  abandon() {
    const { remotePort, localPort } = this.client.tcp
    this.leaveClient()
    const ports: PortPair | undefined = remotePort && localPort ? [remotePort, localPort] : undefined
    return { ports, reset: () => reset(this.client) }
  }

  /** Closes the dependency's end. What the client sends from now on is thrown away. */
  private leaveClient(): void {
    this.drop((side) => side !== this.client && side.stream.destroy())
    this.client.stream.removeAllListeners('data').removeAllListeners('end').resume()
  }

  private get isSilenced(): boolean {
    return this.relay.filters.some(({ silences }) => silences)
  }

  private drop(end: (side: End) => unknown): void {
    this.relay.connections.delete(this)
    for (const pipe of Object.values(this.pipes)) pipe.discard()
    for (const side of [this.client, this.server]) if (side) end(side)
  }

  private open(): End {
    if (this.server) return this.server
    this.server = this.dial()
    this.attach(this.server, 'from')
    return this.server
  }

  private receiverOf(way: Way): End | undefined {
    return way === 'to' ? this.server : this.client
  }

  /** `way` is the direction of the bytes that this end sends. */
  private attach({ stream, tcp }: End, way: Way): void {
    let isConnected = !tcp.connecting
    tcp.once('connect', () => (isConnected = true))
    const [own, back] = way === 'to' ? [this.pipes.to, this.pipes.from] : [this.pipes.from, this.pipes.to]
    stream.on('data', (bytes: Buffer) => this.arrive(way, bytes))
    stream.on('end', () => own.push()).on('drain', back.drained)
    stream.on('error', () => undefined)
    stream.on('close', (failed) => {
      back.discard()
      if (!this.relay.connections.has(this)) return
      this.isRefused ||= !isConnected && this.isSilenced
      if (this.isRefused && way === 'from') return
      // The peer first gets the bytes that are still queued, and then the same kind of ending: a close or a reset.
      own.finish(() => {
        const peer = this.receiverOf(way)?.stream
        if (!peer || peer.destroyed) this.close()
        else if (!failed) peer.end(() => this.close())
        else if (peer.writable) peer.write('', () => this.reset())
        else this.reset()
      })
    })
  }

  private arrive(way: Way, bytes: Buffer): void {
    if (this.receiverOf(way)?.stream.destroyed && !this.isRefused) return
    this.relay.greets ??= way === 'from'
    if (!this.uncounted) this.count(way, bytes)
    for (const filter of this.relay.filters) if (filter.arrive?.(way, this, bytes) === false) return
    if (this.isRefused) return
    if (way === 'from') {
      this.unanswered = false
      this.scanner?.answered(bytes)
    }
    this.pipes[way].push(bytes)
  }

  private count(way: Way, bytes: Buffer): void {
    const { relay } = this
    noteUse(relay)
    if (way === 'from' && this.unanswered) this.countExchange()
    if (relay.overhears?.(way, this, bytes) === false) relay.overhears = undefined
  }

  private countExchange(): void {
    const { relay } = this
    relay.exchanges++
    if (this.askedAt <= relay.roundTripEnded) return
    relay.roundTrips++
    relay.roundTripEnded = performance.now()
  }

  private forward(bytes: Buffer): boolean {
    this.unanswered = true
    if (!this.uncounted) this.relay.sent += bytes.length
    return this.open().stream.write(bytes)
  }

  private send(given: Buffer, arrived: number): boolean {
    this.askedAt = arrived
    const bytes = this.conversation?.pass('to', given) ?? given
    if (!this.scanner || (this.scanner.isOpaque && !this.isOver)) return this.forward(bytes)
    const stream = this.server?.stream
    stream?.cork()
    this.scanner.feed(bytes)
    stream?.uncork()
    return !this.server?.stream.writableNeedDrain
  }

  private endSending(): void {
    this.scanner?.giveUp()
    if (this.server) this.server.stream.end(this.conversation?.remainder('to') ?? '')
    else this.pipes.from.push()
  }

  private decide(request: RequestHead): boolean {
    if (!this.uncounted) this.relay.http?.count()
    const name = `${request.method} ${generalName(request.path)}`
    if (request.method === 'HEAD') this.conversation?.note(name)
    else this.conversation?.subscribe('answer', name)
    // An answer of ours must not overtake that to an earlier request.
    if (this.unanswered || this.isOver) return true
    for (const filter of this.relay.filters) {
      const answer = filter.answer?.(request, this)
      if (!answer) continue
      this.pipes.from.push(answer)
      this.isOver = request.isLast
      if (this.isOver) this.pipes.from.push()
      return false
    }
    return true
  }
}
