import type { Endpoint } from '../schema/fields.js'
import type { Direction } from './network.js'

/** Something that the service dials, with a relay in between. */
export interface Dependency extends Endpoint {
  name: string
  scheme?: 'http' | 'https'
  /** The container that dials it. */
  client?: string
  /** A scan found it in a container, which other containers dial. */
  inContainer?: true
  ca?: string
  /** The variable that the service reads the address from, and the text around the address in it. */
  variable?: { name: string; before: string; after: string; portOnly: boolean }
  /** The relay reads its requests. For https, that means opening TLS. */
  readsHttp: boolean
  /** A scan found it, and has yet to hear what it speaks. */
  guessed?: true
  /** It is a scan's, whose relays follow what is said. */
  isScanned?: boolean
}

/** The names of its gauges. */
export const gaugesOf = (name: string) => ({ connections: `${name}.connections`, calls: `${name}.calls` })

export const RATE_SAMPLING = { interval: 500, lag: 0, rate: true } as const

/** What a relay can do to the traffic through it. */
export type RelayEffect =
  | { kind: 'latency'; latency: number; jitter: number }
  | { kind: 'bandwidth'; rate: number }
  | { kind: 'drop'; direction: Direction }
  | { kind: 'reject' }
  | { kind: 'reset'; every?: number }
  | { kind: 'lost_reply'; share: number }
  | { kind: 'http_error'; status: number; share: number; path?: string; headers: Record<string, string>; body?: string }
  | { kind: 'half_open' }
  | { kind: 'hold' }
  | { kind: 'restart' }
  | { kind: 'refuse_work' }
  | { kind: 'read_only' }
  /** `steps` are the exchanges of one of the service's requests. */
  | { kind: 'flaky'; steps: number }
  | { kind: 'bad_reply'; steps: number; html: boolean }
  /** A body that is too short to last for `least` goes more slowly. */
  | { kind: 'drip'; interval: number; least?: number }

/** One connection to a relay: its client's port, and the relay's. */
export type PortPair = [client: number, relay: number]

/** The gauge of the bytes sent to a dependency. The spaces keep any criterion from naming it. */
export const trafficTo = (name: string) => `traffic to ${name}`
