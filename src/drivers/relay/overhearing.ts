// Tells what a dependency is from what is said to it. Nothing is sent to find out.
import { USER_AGENT } from '../../model/probe.js'
import type { Connection, Way } from './filter.js'

export interface Heard {
  protocol?: string
  /** It was handed a probe's own request, as a proxy hands one on. */
  getsProbes: boolean
}

export type Listener = (way: Way, connection: Connection, bytes: Buffer) => boolean

const LOOKED_AT = 8192
const MOST_PIECES = 2000

/** How each protocol opens, and which side speaks first. */
const OPENINGS: [protocol: string, way: Way, start: RegExp][] = [
  ['http2', 'to', /^PRI \* HTTP\/2/],
  ['http', 'to', /^[A-Z]+ \S+ HTTP\/1\.[01]\r?\n/],
  ['redis', 'to', /^\*\d+\r\n\$\d/],
  ['amqp', 'to', /^AMQP/],
  ['memcached', 'to', /^(gets? \S+|(set|add) \S+ \d+ \d+ \d+)\r\n/],
  ['nats', 'from', /^INFO \{/],
]

/** The same for those that open with numbers, in hexadecimal. */
const BINARY_OPENINGS: typeof OPENINGS = [
  ['postgres', 'to', /^0000.{4}(0003000.|04d2162f|04d21630)/],
  ['mysql', 'from', /^..0000000a3./],
  ['mongodb', 'to', /^.{16}0{8}d[4d]070000/],
  ['tls', 'to', /^1603/],
]

// As a header, or as FastCGI, SCGI and uwsgi pass it. A query that stores it is neither.
const PROBES_OWN = new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${USER_AGENT}`, 'is')

function protocolOf(way: Way, bytes: Buffer): string | undefined {
  const find = (openings: typeof OPENINGS, text: string) =>
    openings.find(([, speaker, start]) => speaker === way && start.test(text))?.[0]
  return find(OPENINGS, bytes.toString('latin1', 0, LOOKED_AT)) ?? find(BINARY_OPENINGS, bytes.toString('hex', 0, 16))
}

/** Fills `heard` in from the first pieces of data. Returns false once it has heard enough. */
export function overhearing(heard: Heard): Listener {
  const opened = new WeakSet<Connection>()
  let pieces = 0
  return (way, connection, bytes) => {
    if (!opened.has(connection)) heard.protocol ??= protocolOf(way, bytes)
    opened.add(connection)
    const mayBeRequest = way === 'to' && [undefined, 'http'].includes(heard.protocol)
    heard.getsProbes ||= mayBeRequest && PROBES_OWN.test(bytes.toString('latin1', 0, LOOKED_AT))
    return ++pieces < MOST_PIECES
  }
}
