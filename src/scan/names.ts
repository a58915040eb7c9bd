// What a scan calls a dependency that the file does not name. It must be the same on every run.
import type { Endpoint } from '../schema/fields.js'

const KINDS: Record<number, string | undefined> = {
  80: 'http',
  443: 'tls',
  3306: 'mysql',
  4222: 'nats',
  5432: 'postgres',
  5672: 'amqp',
  6379: 'redis',
  9092: 'kafka',
  11_211: 'memcached',
  27_017: 'mongodb',
}

// These say little about what is behind them.
const CARRIERS = ['tcp', 'tls', 'http', 'http2']

export interface Nameless extends Endpoint {
  container?: string
  /** As the relay has heard it. */
  protocol?: string
  isRemote?: boolean
}

function firstChoice({ container, protocol, port }: Nameless): string {
  if (container) return container.replace(/[^\w-]/g, '-').replace(/^(?![a-z])/i, 'container-')
  const kind = (protocol === 'tls' ? undefined : protocol) ?? KINDS[port] ?? protocol ?? 'tcp'
  return CARRIERS.includes(kind) ? `${kind}-${port}` : kind
}

/** Those that would share a name get their port added, and then their host. A remote one never renames a local one. */
export function namesFor(all: Nameless[], taken: string[]): string[] {
  const choices = all.map((one) => {
    const first = firstChoice(one)
    const withPort = first.endsWith(`-${one.port}`) ? first : `${first}-${one.port}`
    return { one, names: [first, withPort, `${withPort}-${one.host.replace(/\W+/g, '-')}`] }
  })
  return choices.map(({ one, names }) => {
    const rivals = choices.filter((other) => other.one !== one && (one.isRemote || !other.one.isRemote))
    const isFree = (name: string) => !taken.includes(name) && !rivals.some((rival) => rival.names.includes(name))
    return names.find(isFree) ?? names.at(-1) ?? ''
  })
}
