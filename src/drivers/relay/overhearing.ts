// Listens to the first data of a dependency that a scan has found: what is it, and is it a hop inside the service?
import { USER_AGENT } from '../../model/probe.js'
import type { Connection, Way } from './filter.js'
import { protocolOf } from './protocols/registry.js'

export interface Heard {
  protocol?: string
  /** It was handed a probe's own request, as a proxy hands one on. */
  getsProbes: boolean
}

export type Listener = (way: Way, connection: Connection, bytes: Buffer) => boolean

const LOOKED_AT = 8192
const MOST_PIECES = 2000

// As a header, or as FastCGI, SCGI and uwsgi pass it. A query that stores it is neither.
const PROBES_OWN = new RegExp(`(\\nuser-agent: *|HTTP_USER_AGENT.{0,2})${USER_AGENT}`, 'is')

/** Fills `heard` in from the first pieces of data. Returns false once it has heard enough. */
export function overhearing(heard: Heard): Listener {
  const opened = new WeakSet<Connection>()
  let pieces = 0
  return (way, connection, bytes) => {
    if (!opened.has(connection)) heard.protocol ??= protocolOf(way, bytes)?.id
    opened.add(connection)
    const mayBeRequest = way === 'to' && [undefined, 'http'].includes(heard.protocol)
    heard.getsProbes ||= mayBeRequest && PROBES_OWN.test(bytes.toString('latin1', 0, LOOKED_AT))
    return ++pieces < MOST_PIECES
  }
}
