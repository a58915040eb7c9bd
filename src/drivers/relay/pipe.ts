// One direction of a connection. With no effect on, bytes go straight through.
import type { Duplex } from 'node:stream'
import type { Piece, Filter, Way } from './filter.js'

// Beyond this the sender is made to wait. Only data that is being delayed may queue further, and only so much in all.
const MOST_QUEUED = 64 * 1024
const MOST_DELAYED = 64 * 2 ** 20
// Timers keep whole milliseconds, so being up to half of one early is as near as they come.
const EARLY = 0.5

/** What all of a relay's pipes share. */
export interface Shared {
  filters: Filter[]
  /** Bytes in all the queues. */
  queued: number
}

export interface Outlet {
  /** False if it is full. The pipe is pumped when it no longer is. Only bytes that met an effect say when they `arrived`. */
  write(bytes: Buffer, arrived?: number): boolean
  end(): void
}

export class Pipe {
  private readonly queue: Piece[] = []
  private queued = 0
  private full = false
  private timer?: NodeJS.Timeout
  private whenEmpty?: () => void

  constructor(
    private readonly way: Way,
    private readonly source: () => Duplex | undefined,
    private readonly outlet: Outlet,
    private readonly shared: Shared,
  ) {}

  /** Without bytes, it is the end of the stream. */
  push(bytes?: Buffer): void {
    if (bytes && this.queue.length === 0 && this.shared.filters.length === 0) {
      this.full = !this.outlet.write(bytes)
      if (this.full) this.source()?.pause()
      return
    }
    this.count(bytes?.length ?? 0)
    this.queue.push({ way: this.way, bytes, arrived: performance.now(), luck: Math.random() * 2 - 1 })
    this.pump()
  }

  readonly drained = (): void => {
    this.full = false
    this.pump()
  }

  /** Sends what is due, and lets the sender go on if there is room. */
  readonly pump = (): void => {
    clearTimeout(this.timer)
    let delayed = false
    for (let piece = this.queue[0]; piece && !this.full; piece = this.queue[0]) {
      const wait = this.waitFor(piece)
      if (wait > 0) {
        if (wait < Infinity) this.timer = setTimeout(this.pump, Math.round(wait))
        delayed = wait < Infinity && piece.paid === undefined
        break
      }
      this.queue.shift()
      this.count(-(piece.bytes?.length ?? 0))
      if (piece.bytes) this.full = !this.outlet.write(piece.bytes, piece.arrived)
      else this.outlet.end()
    }
    const room = this.queued < MOST_QUEUED || (delayed && this.shared.queued < MOST_DELAYED)
    if (room && !this.full) this.source()?.resume()
    else this.source()?.pause()
    if (this.queue.length === 0) this.whenEmpty?.()
  }

  /** Calls `then` once all that is queued has left. */
  finish(then: () => void): void {
    this.whenEmpty = () => {
      this.whenEmpty = undefined
      then()
    }
    this.pump()
  }

  discard(): void {
    clearTimeout(this.timer)
    this.queue.length = 0
    this.count(-this.queued)
  }

  private waitFor(piece: Piece): number {
    const now = performance.now()
    const split = (size: number) => {
      if (!piece.bytes || piece.bytes.length <= size) return
      this.queue.splice(1, 0, { ...piece, bytes: piece.bytes.subarray(size) })
      piece.bytes = piece.bytes.subarray(0, size)
    }
    for (const filter of this.shared.filters) {
      const wait = (filter.due?.(piece, now, split) ?? 0) - now
      if (wait > EARLY) return wait
    }
    return 0
  }

  private count(bytes: number): void {
    this.queued += bytes
    this.shared.queued += bytes
  }
}
