// What a scan calls a dependency that the file does not name. It must be the same on every run.
import { posix } from 'node:path'
import { CARRIERS } from '../model/stores.js'
import { isLocalhost } from '../runtime/this-machine.js'
import { formatEndpoint, isUnixSocket, type Endpoint } from '../schema/fields.js'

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

export interface Nameless extends Endpoint {
  container?: string
  /** As the relay has heard it. */
  protocol?: string
  /** As the service looked it up. */
  hostName?: string
  isRemote?: boolean
}

export const kindOf = ({ protocol, port }: Nameless) =>
  (protocol === 'tls' ? undefined : protocol) ?? KINDS[port] ?? protocol ?? 'tcp'

const slug = (text: string) => text.replace(/\W+/g, '-').replace(/^-|-$/g, '')

/** As a file can declare it under `dependencies`. */
export const declarable = (name: string, prefix = 'host-') =>
  name.replace(/[^\w-]/g, '-').replace(/^(?![a-z])/i, prefix)

function firstChoice(one: Nameless): string {
  const kind = kindOf(one)
  if (one.container) return declarable(one.container, 'container-')
  if (!CARRIERS.includes(kind)) return kind
  if (isUnixSocket(one)) return slug(posix.parse(one.host).name) || 'unix'
  return one.hostName ?? `${kind}-${one.port}`
}

/** What else files and flags may call it: its address in any spelling, or its protocol and port. */
export function aliasesOf(one: Nameless): string[] {
  if (isUnixSocket(one)) return [one.host]
  const { host, port, hostName = host } = one
  const hosts = isLocalhost(host) ? [host, 'localhost', '127.0.0.1', '::1'] : [host]
  const addresses = [...hosts, hostName].map((own) => formatEndpoint({ host: own, port }))
  const withPort = [kindOf(one), 'tcp'].map((kind) => `${kind}-${port}`)
  return [...new Set([...addresses, ...withPort, ...withPort.map((name) => `${name}-${host.replace(/\W+/g, '-')}`)])]
}

/** Those that would share a name get their port added, and then their host. A remote one never renames a local one. */
export function namesFor(all: Nameless[], taken: string[]): string[] {
  const choices = all.map((one) => {
    const first = firstChoice(one)
    if (isUnixSocket(one)) return { one, names: [first, `${first}-unix`, `${first}-${slug(one.host)}`] }
    const withPort = first.endsWith(`-${one.port}`) ? first : `${first}-${one.port}`
    return { one, names: [first, withPort, `${withPort}-${one.host.replace(/\W+/g, '-')}`] }
  })
  return choices.map(({ one, names }) => {
    const rivals = choices.filter((other) => other.one !== one && (one.isRemote || !other.one.isRemote))
    const isFree = (name: string) => !taken.includes(name) && !rivals.some((rival) => rival.names.includes(name))
    return names.find(isFree) ?? names.at(-1) ?? ''
  })
}
