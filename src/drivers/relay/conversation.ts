// Follows what is said on one connection, in whichever protocol that turns out to be.
import { UNREAD } from '../../model/work.js'
import type { Ask, Connection, Filter, Way } from './filter.js'
import { Framer } from './framer.js'
import { IS_TLS, remember, Unreadable, type Protocol, type Reader, type Session } from './protocols/protocol.js'
import { protocolOf } from './protocols/registry.js'
import type { WorkLog } from './work-log.js'

const NOT_UNDERSTOOD = 'the relay did not understand some of its traffic'
// A line protocol begins each request with a word.
const VERB = /^[a-z_-]{2,20}(?=[ \r\n])/i
const HEARTBEAT = /^(ping|pong|noop|version)$/i

export class Conversation implements Session {
  /** By the reader's key: the name of each, and when it began. */
  readonly subscriptions = new Map<string, { name: string; since: number }>()
  readonly stored: Session['stored']
  private protocol?: Protocol
  private reader?: Reader
  private framers?: Partial<Record<Way, Framer>>
  /** The answer to an edited request may come after the fault has ended. */
  private wasEdited = false

  constructor(
    private readonly connection: Connection,
    private readonly log: WorkLog,
    private readonly relay: { filters: Filter[] },
  ) {
    this.stored = log.stored
  }

  /** What a server that shuts down would send now. */
  get goodbye(): Buffer | undefined {
    return this.framers?.from?.isBetweenMessages ? this.reader?.goodbye?.() : undefined
  }

  /** Gives what is to be sent on in the place of these bytes. */
  pass(way: Way, bytes: Buffer): Buffer {
    const framer = (this.framers ?? this.open(way, bytes))[way]
    if (way === 'to' && !this.reader) this.noteUnread(bytes)
    const holds = way === 'to' ? this.relay.filters.some((filter) => 'refuses' in filter) : this.wasEdited
    return framer ? framer.feed(bytes, holds) : bytes
  }

  /** What was kept back of a message that never became whole. */
  remainder(way: Way): Buffer | undefined {
    return this.framers?.[way]?.feed(Buffer.alloc(0), false)
  }

  note(request: string): void {
    if (!this.connection.uncounted) this.log.note(request)
  }

  subscribe(key: string, name: string): void {
    this.note(name)
    if (!this.connection.uncounted) remember(this.subscriptions, key, { name, since: Date.now() })
  }

  unsubscribe(which: (key: string) => boolean): void {
    for (const key of this.subscriptions.keys()) if (which(key)) this.subscriptions.delete(key)
  }

  refuses(ask: Ask): boolean {
    if (ask.kind === 'write' && !this.connection.uncounted) this.log.writes++
    if (!this.framers?.to?.canEdit && ask.kind !== 'store') return false
    const isRefused = this.relay.filters.some((filter) => filter.refuses?.(ask, this.connection))
    this.wasEdited ||= isRefused
    return isRefused
  }

  private open(way: Way, bytes: Buffer): NonNullable<Conversation['framers']> {
    this.protocol = protocolOf(way, bytes)
    this.log.protocol ??= this.protocol
    this.reader = this.protocol?.follow?.(this)
    const { to, from } = this.reader ?? {}
    this.framers = { to: to && new Framer(to, this.giveUp), from: from && new Framer(from, this.giveUp) }
    return this.framers
  }

  private readonly giveUp = (error: unknown, bytes: Buffer): void => {
    const said = error instanceof Unreadable && error.message
    this.log.whyUnread ??= said || (protocolOf('to', bytes)?.id === 'tls' ? IS_TLS : NOT_UNDERSTOOD)
    for (const framer of Object.values(this.framers ?? {})) framer?.stop()
    this.subscriptions.clear()
    this.reader = undefined
  }

  private noteUnread(bytes: Buffer): void {
    const [verb = UNREAD] = VERB.exec(bytes.toString('latin1', 0, 24)) ?? []
    if (!this.connection.unanswered && !HEARTBEAT.test(verb)) this.note(verb)
  }
}
