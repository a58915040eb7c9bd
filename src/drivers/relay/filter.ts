// The types that a relay shares with its effects. A filter is an effect that has been switched on.
import type { Socket } from 'node:net'
import type { PortPair, RelayEffect } from '../../model/dependency.js'
import type { Ask, Protocol, Way } from './protocols/protocol.js'
import type { RequestHead } from './requests.js'

export type { Ask, Way }

/** Bytes that wait to be forwarded. A piece without bytes is the end of the stream. */
export interface Piece {
  way: Way
  bytes?: Buffer
  arrived: number
  /** A random number from -1 to 1, for jitter. */
  luck: number
  /** Under a bandwidth limit, the time at which it may leave. Set once, when it takes its share of the link. */
  paid?: number
  /** In a drip, the time between two of its bytes. */
  pace?: number
}

export interface Client {
  /** It gets the effects, but is not the service, so it is not counted. */
  readonly uncounted: boolean
}

export interface Connection extends Client {
  /** The dependency has been sent something, and has said nothing since. */
  unanswered: boolean
  reset(): void
  /** The next three are absent while it has not been let through. This one closes it as its protocol does. */
  sayGoodbye?(): void
  closeAfter?(bytes: Buffer): void
  /** Closes the dependency's end, and never tells the client. */
  abandon?(): { ports?: PortPair; reset(): void }
}

export interface Filter {
  /** While it is on, a client gets no response at all, not even the reset that says that the dependency is down. */
  silences?: true
  /** While it is on, a new connection does not reach the dependency. */
  cutsOff?: boolean
  /** False refuses a new connection. */
  admit?(client: Client): boolean
  /** Sees bytes as they arrive. False throws them away. */
  arrive?(way: Way, connection: Connection, bytes: Buffer): boolean
  /** When the piece may leave. `split` leaves only so many bytes in it. */
  due?(piece: Piece, now: number, split: (size: number) => void): number
  /** The bytes of an answer to give in the dependency's place. */
  answer?(request: RequestHead, client: Client): Buffer | undefined
  /** True has the request fail. It is asked only where the relay follows the protocol. */
  refuses?(ask: Ask, connection: Connection): boolean
  /** Serves a new connection in the dependency's place. */
  take?(client: Socket): void
  /** The connections whose packets the kernel is to drop, where it can. */
  silenced?: PortPair[]
  /** For an effect that `outlasts` its fault: the fault is over. */
  lift?(): unknown
  stop?(): void
}

export interface EffectContext {
  connections: Set<Connection>
  protocol?: Protocol
  /** Counts one packet, connection or request that the effect acted on. */
  touch: (client: Client) => void
}

type EffectOf<Kind> = Extract<RelayEffect, { kind: Kind }>

export interface EffectType<Kind extends RelayEffect['kind']> {
  /** What it has done stays while the service recovers. */
  outlasts?: true
  /** The kernel refuses new connections for it, where it can. */
  refusesConnections?: true
  start(effect: EffectOf<Kind>, context: EffectContext): Filter
  /** How a report words the count of `touch` calls, as in "3 connections reset". */
  evidence(effect: EffectOf<Kind>): {
    noun: string
    outcome: string
    /** For when the service connected but the count is 0. By default it says that the service sent nothing. */
    advice?: string
    /** The share of the traffic that the effect picks, if not all. The count is divided by it to estimate the whole. */
    share?: number
  }
}
