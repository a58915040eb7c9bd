// What a protocol's file provides, and what it may ask of the relay.
import type { Socket } from 'node:net'

/** Towards the dependency, or back from it. */
export type Way = 'to' | 'from'

/** What a client asks of the dependency: any work, a write, whether it is a primary, or to store or recall what only its memory holds. */
export type Ask = { kind: 'work' | 'write' | 'role' } | { kind: 'store' | 'recall'; key: string }

/** Thrown by a reader. The message ends the sentence "The trial was not made, since". */
export class Unreadable extends Error {}

export const IS_TLS = 'its traffic is TLS'

/** Cuts one direction of a connection into messages. */
export interface Framing {
  /** The length of the message that these bytes begin, and how much of it `read` wants. Nothing if it takes more bytes to tell. */
  measure(bytes: Buffer): { length: number; wanted: number } | undefined
  /** Gives the bytes to send in the place of the whole message, if any. */
  read(start: Buffer): Buffer | undefined | void
}

export interface Reader extends Partial<Record<Way, Framing>> {
  /** What a server that shuts down sends before it closes. */
  goodbye?(): Buffer
}

/** One connection, as its reader sees it. */
export interface Session {
  /** A request of this kind was sent. The name holds none of its values. */
  note(request: string): void
  /** The client now waits for whatever comes under that name. `key` is the reader's own. */
  subscribe(key: string, name: string): void
  unsubscribe(which: (key: string) => boolean): void
  /** Whether a fault has the message that is being read refused. */
  refuses(ask: Ask): boolean
  /** What a reader knows of the things that the server keeps for all its connections, such as scripts. */
  stored: Map<string, string[]>
}

/** A server that takes no work. */
interface StandIn {
  take(client: Socket): void
  close?(): void
}

/** How a connection opens, and which side speaks first. */
type Opening = { way: Way; text: RegExp } | { way: Way; hex: RegExp }

export interface Protocol {
  id: string
  opening: Opening | Opening[]
  follow?(session: Session): Reader
  /** `refused` is called for each connection or request that it turns away. */
  standIn?(refused: () => void): StandIn
}

/**
 * A request that is to be refused is replaced by a wrong one with this word in it, and the server's complaint by the
 * refusal. So the server itself keeps the order of the answers, and aborts the transaction.
 */
export const MARKER = 'chaos_action_refusal'

/** Without the parts that may differ from one run to the next, as in `reply.*`. */
export const generalName = (name: string) =>
  name.slice(0, 80).replace(/[^.:/ ]+/g, (part) => (/^[\w-]{1,15}$/.test(part) && !/\d/.test(part) ? part : '*'))

/** For what a peer can make endless, such as its prepared statements. */
export function remember<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
  map.delete(key)
  if (map.set(key, value).size > 1000) map.delete(map.keys().next().value as Key)
}
