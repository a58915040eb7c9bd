// A TCP relay in this process that can delay, throttle, hold or reset what passes through it.
import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Server, type Socket, type TcpNetConnectOpts } from 'node:net'
import type { Endpoint } from '../schema/fields.js'
import { merged, type Effect } from '../model/network.js'

type Way = 'to' | 'from'

// Beyond this the sender is made to wait, so a held connection cannot fill our memory.
const MOST_QUEUED = 4 * 2 ** 20
// A throttled stream goes out in pieces of this many milliseconds, and may catch up on as much timer slack.
const SLICE = 10

const rejects = ({ partition }: Effect) => partition?.action === 'reject'
const blocks = ({ partition }: Effect, way: Way) => partition?.direction === way || partition?.direction === 'both'

export class Relay {
  private effect: Effect = {}
  /** The effects in force, and how many chunks and connections each has touched. */
  private readonly active = new Map<Effect, number>()
  private readonly servers: Server[] = []
  private readonly sockets = new Set<Socket>()
  private readonly pumps = new Set<() => void>()
  /** When the throttled link is next free. All connections share it, as they would a real one. */
  private readonly freeAt = { to: 0, from: 0 }

  /** Returns the port that it got. */
  async listen(at: Endpoint, upstream: TcpNetConnectOpts): Promise<number> {
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => this.accept(client, upstream))
    await once(server.listen({ ...at, backlog: 4096 }), 'listening')
    // Running out of descriptors costs a connection, and must not end the run.
    this.servers.push(server.on('error', () => undefined))
    return (server.address() as AddressInfo).port
  }

  switch(effect: Effect, on: boolean): void {
    if (on) this.active.set(effect, rejects(effect) ? Math.ceil(this.sockets.size / 2) : 0)
    else this.active.delete(effect)
    this.effect = merged(this.active.keys())
    if (!this.effect.rate) this.freeAt.to = this.freeAt.from = 0
    if (on && rejects(effect)) for (const socket of this.sockets) reset(socket)
    for (const pump of this.pumps) pump()
  }

  touchedBy(effect: Effect): number {
    return this.active.get(effect) ?? 0
  }

  close(): void {
    for (const server of this.servers) server.close()
    for (const socket of this.sockets) socket.destroy()
  }

  private accept(client: Socket, upstream: TcpNetConnectOpts): void {
    if (this.touch(rejects)) return reset(client.on('error', () => undefined))
    const server = connect({ ...upstream, allowHalfOpen: true, noDelay: true })
    this.carry(client, server, 'to')
    this.carry(server, client, 'from')
  }

  /** Counts a touch for each effect that applies. False if none does. */
  private touch(applies: (effect: Effect) => unknown): boolean {
    const touching = [...this.active.keys()].filter(applies)
    for (const effect of touching) this.active.set(effect, this.touchedBy(effect) + 1)
    return touching.length > 0
  }

  private isBlocked(way: Way): boolean {
    return [...this.active.keys()].some((effect) => blocks(effect, way))
  }

  private carry(source: Socket, sink: Socket, way: Way): void {
    /** A null chunk is the end of the stream. */
    const queue: { chunk: Buffer | null; arrived: number; spread: number; paid?: number }[] = []
    let queued = 0
    let timer: NodeJS.Timeout | undefined

    const pump = () => {
      clearTimeout(timer)
      for (let next = queue[0]; next && !this.isBlocked(way) && !sink.writableNeedDrain; next = queue[0]) {
        const { latency = 0, jitter = 0, rate } = this.effect
        const now = performance.now()
        // Only requests are delayed, so that a round trip gains the latency once.
        let due = way === 'to' ? next.arrived + latency + jitter * next.spread : 0
        if (rate && next.chunk && due <= now) {
          const size = Math.max(1, Math.floor((rate * SLICE) / 8000))
          if (next.paid === undefined && next.chunk.length > size) {
            queue.splice(1, 0, { ...next, chunk: next.chunk.subarray(size) })
            next.chunk = next.chunk.subarray(0, size)
          }
          next.paid ??= this.freeAt[way] = Math.max(this.freeAt[way], now - SLICE) + (next.chunk.length * 8000) / rate
          due = next.paid
        }
        if (due > now) {
          timer = setTimeout(pump, due - now)
          break
        }
        queue.shift()
        queued -= next.chunk?.length ?? 0
        if (next.chunk) sink.write(next.chunk)
        else sink.end()
      }
      if (queued < MOST_QUEUED) source.resume()
      else source.pause()
    }

    const push = (chunk: Buffer | null) => {
      if (chunk) this.touch((effect) => blocks(effect, way) || effect.rate || (way === 'to' && effect.latency))
      queued += chunk?.length ?? 0
      queue.push({ chunk, arrived: performance.now(), spread: Math.random() * 2 - 1 })
      pump()
    }

    this.sockets.add(source)
    this.pumps.add(pump)
    source.on('data', push).on('end', () => push(null))
    source.on('error', () => reset(sink)).on('close', () => this.sockets.delete(source))
    sink.on('drain', pump).on('close', () => {
      clearTimeout(timer)
      this.pumps.delete(pump)
      queue.length = 0
    })
  }
}

function reset(socket: Socket): void {
  // Node cannot reset a socket that is still connecting or already closing.
  if (socket.readyState === 'open' && !socket.writableEnded) socket.resetAndDestroy()
  else socket.destroy()
}
