// A TCP relay in this process that can delay, throttle, hold or reset what passes through it.
import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net'
import type { Endpoint } from '../model/fields.js'
import { merged, type Effect } from '../model/network.js'

type Way = 'to' | 'from'

// Beyond this the sender is made to wait, so a held connection cannot fill our memory.
const MOST_QUEUED = 4 * 2 ** 20
// A throttled stream goes out in pieces of this many milliseconds, and may catch up on as much timer slack.
const SLICE = 10

export class Relay {
  /** Chunks and connections that an effect has touched. */
  touched = 0
  private effect: Effect = {}
  private readonly active = new Set<Effect>()
  private readonly servers: Server[] = []
  private readonly sockets = new Set<Socket>()
  private readonly pumps = new Set<() => void>()
  /** When the throttled link is next free. All connections share it, as they would a real one. */
  private readonly freeAt = { to: 0, from: 0 }

  /** Returns the port that it got. */
  async listen(at: Endpoint, upstream: Endpoint): Promise<number> {
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => this.accept(client, upstream))
    await once(server.listen({ ...at, backlog: 4096 }), 'listening')
    this.servers.push(server)
    return (server.address() as AddressInfo).port
  }

  switch(effect: Effect, on: boolean): void {
    this.active[on ? 'add' : 'delete'](effect)
    this.effect = merged(this.active)
    if (!this.effect.rate) this.freeAt.to = this.freeAt.from = 0
    if (on && effect.partition?.action === 'reject') {
      this.touched += this.sockets.size / 2
      for (const socket of this.sockets) reset(socket)
    }
    for (const pump of this.pumps) pump()
  }

  close(): void {
    for (const server of this.servers) server.close()
    for (const socket of this.sockets) socket.destroy()
  }

  private accept(client: Socket, upstream: Endpoint): void {
    if (this.effect.partition?.action === 'reject') {
      this.touched++
      return reset(client.on('error', () => undefined))
    }
    const server = connect({ ...upstream, allowHalfOpen: true, noDelay: true })
    this.carry(client, server, 'to')
    this.carry(server, client, 'from')
  }

  private blocks(way: Way): boolean {
    const direction = this.effect.partition?.direction
    return direction === way || direction === 'both'
  }

  private carry(source: Socket, sink: Socket, way: Way): void {
    /** A null chunk is the end of the stream. */
    const queue: { chunk: Buffer | null; arrived: number; spread: number; paid?: number }[] = []
    let queued = 0
    let timer: NodeJS.Timeout | undefined

    const pump = () => {
      clearTimeout(timer)
      for (let next = queue[0]; next && !this.blocks(way) && !sink.writableNeedDrain; next = queue[0]) {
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
      if (chunk && (this.blocks(way) || this.effect.rate || (way === 'to' && this.effect.latency))) this.touched++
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
