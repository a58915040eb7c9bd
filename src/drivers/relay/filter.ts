// What each effect does to the traffic in a relay.
import { STATUS_CODES } from 'node:http'
import type { RelayEffect } from '../../model/dependency.js'
import { matchesGlob } from '../../schema/glob.js'
import type { RequestHead } from './requests.js'

/** Towards the dependency, or back from it. */
export type Way = 'to' | 'from'

/** Bytes on their way, or with none the end of the stream. */
export interface Piece {
  way: Way
  bytes?: Buffer
  arrived: number
  /** From -1 to 1, for jitter. */
  luck: number
  /** Under a bandwidth limit, the time at which it may leave. Set once, when it takes its share of the link. */
  paid?: number
}

export interface Client {
  /** It gets the effects, but is not the service, so it is not counted. */
  readonly uncounted: boolean
}

export interface Connection extends Client {
  /** The dependency has been sent something, and has said nothing since. */
  unanswered: boolean
  reset(): void
}

export interface Filter {
  /** Under it a caller hears nothing, not even that the dependency is down. */
  silences?: true
  /** False turns a new connection away. */
  admit?(client: Client): boolean
  /** Sees bytes as they arrive. False throws them away. */
  arrive?(way: Way, connection: Connection, bytes: Buffer): boolean
  /** When the piece may leave. `split` leaves only so many bytes in it. */
  due?(piece: Piece, now: number, split: (size: number) => void): number
  /** The bytes of an answer to give in the dependency's place. */
  answer?(request: RequestHead, client: Client): Buffer | undefined
  stop?(): void
}

interface EffectContext {
  connections: Set<Connection>
  /** Counts traffic that the effect met. */
  touch: (client: Client) => void
}

type Of<Kind> = Extract<RelayEffect, { kind: Kind }>

// A throttled stream goes out in pieces of this many milliseconds, and may catch up on as much timer slack.
const SLICE = 10

/** Only requests are delayed, so that a round trip gains the latency once. */
const delaying = ({ latency, jitter }: Of<'latency'>, { touch }: EffectContext): Filter => ({
  arrive(way, connection) {
    if (way === 'to') touch(connection)
    return true
  },
  due: ({ way, arrived, luck }) => (way === 'to' ? arrived + latency + jitter * luck : 0),
})

function throttling({ rate }: Of<'bandwidth'>, { touch }: EffectContext): Filter {
  // When the link is next free. All connections share it, as they would a real one.
  const freeAt = { to: 0, from: 0 }
  return {
    arrive(_way, connection) {
      touch(connection)
      return true
    },
    due(piece, now, split) {
      if (piece.paid !== undefined || !piece.bytes) return piece.paid ?? 0
      split(Math.max(1, Math.floor((rate * SLICE) / 8000)))
      freeAt[piece.way] = Math.max(freeAt[piece.way], now - SLICE) + (piece.bytes.length * 8000) / rate
      piece.paid = freeAt[piece.way]
      return piece.paid
    },
  }
}

function holding({ direction }: Of<'drop'>, { touch }: EffectContext): Filter {
  const holds = (way: Way) => direction === way || direction === 'both'
  return {
    silences: true,
    arrive(way, connection) {
      if (holds(way)) touch(connection)
      return true
    },
    due: ({ way }) => (holds(way) ? Infinity : 0),
  }
}

function resetAll({ connections, touch }: EffectContext): void {
  for (const connection of [...connections]) {
    touch(connection)
    connection.reset()
  }
}

function rejecting(context: EffectContext): Filter {
  resetAll(context)
  return {
    admit(client) {
      context.touch(client)
      return false
    },
  }
}

function resetting({ every }: Of<'reset'>, context: EffectContext): Filter {
  resetAll(context)
  const timer = every === undefined ? undefined : setInterval(() => resetAll(context), every)
  return { stop: () => clearInterval(timer) }
}

const losingReplies = ({ share }: Of<'lost_reply'>, { touch }: EffectContext): Filter => ({
  arrive(way, connection) {
    if (way !== 'from' || !connection.unanswered || Math.random() >= share) return true
    connection.reset()
    touch(connection)
    return false
  },
})

function answering(
  { status, share, path, headers, body = 'Injected by chaos-action\n' }: Of<'http_error'>,
  { touch }: EffectContext,
): Filter {
  const covers = (asked: string) =>
    path === undefined || (path.includes('*') ? matchesGlob(path, asked) : asked.startsWith(path))
  const content = Buffer.from(status === 204 || status === 304 ? '' : body)
  const named = Object.keys(headers).map((name) => name.toLowerCase())
  const guessedType = /^[[{]/.test(body) ? 'application/json' : 'text/plain'
  const type = named.includes('content-type') ? {} : { 'Content-Type': guessedType }
  const lines = Object.entries({ ...type, ...headers, 'Content-Length': content.length }).map(
    (pair) => `${pair.join(': ')}\r\n`,
  )
  return {
    answer(request, client) {
      if (!covers(request.path) || Math.random() >= share) return undefined
      touch(client)
      const closing = request.isLast ? 'Connection: close\r\n' : ''
      const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n${lines.join('')}${closing}\r\n`
      return Buffer.concat([Buffer.from(head, 'latin1'), ...(request.method === 'HEAD' ? [] : [content])])
    },
  }
}

/** Starts the effect. */
export function filterFor(effect: RelayEffect, context: EffectContext): Filter {
  switch (effect.kind) {
    case 'latency':
      return delaying(effect, context)
    case 'bandwidth':
      return throttling(effect, context)
    case 'drop':
      return holding(effect, context)
    case 'reject':
      return rejecting(context)
    case 'reset':
      return resetting(effect, context)
    case 'lost_reply':
      return losingReplies(effect, context)
    case 'http_error':
      return answering(effect, context)
  }
}
