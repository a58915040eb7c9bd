// The nftables rules inside a sandbox, as text.
import { isIPv6 } from 'node:net'
import { chain, OPENING, set } from '../../drivers/nftables.js'
import type { PortPair } from '../../model/dependency.js'
import { contains } from '../../model/network.js'
import type { Address } from '../listeners.js'

/** The keeper dials the service from these ports, which lie above the kernel's own, and is then not redirected. */
export const OWN_PORTS = { first: 61_000, last: 65_535 }

export const TABLE = 'inet sandbox'

/** The ports that take what goes to a destination which has no route yet. */
export interface CatchAll {
  tcp: number
  udp4: number
  udp6: number
}

export interface Route extends Address {
  /** The port of the listener that stands for this destination. */
  listener: number
  /** A fault refuses its connections, and they are counted. */
  isDown?: boolean
  /** The real destination refuses them. */
  isRefused?: boolean
  /** Nothing may reach it but through its relay, not even a server in the sandbox that we have yet to notice. */
  isExclusive?: boolean
  /** The connections to it whose packets are dropped. */
  silenced?: PortPair[]
}

export interface Network {
  /** This machine's addresses and loopback blocks. */
  own: string[]
  /** The listeners on those addresses that are reached through a relay. The kernel itself answers for the rest. */
  relayed: Address[]
  routes: Route[]
}

const FAMILIES = [
  { ip: 'ip', name: 'ipv4', broadcast: '224.0.0.0/3', flows: 'flows4', udp: 'udp4' },
  { ip: 'ip6', name: 'ipv6', broadcast: 'ff00::/8', flows: 'flows6', udp: 'udp6' },
] as const

const ipOf = (host: string) => (isIPv6(host) ? 'ip6' : 'ip')
const matchOf = ({ protocol, host, port }: Address) => `${ipOf(host)} daddr ${host} ${protocol} dport ${port}`
const SPARE_OUR_OWN = `tcp sport >= ${OWN_PORTS.first} accept`

export const counterOf = ({ listener }: Route) => `refused${listener}`

/**
 * A redirect hides where a packet was going. So for the catch-all ports, the kernel notes each client with its real
 * destination in a set.
 */
export function tableOf(catchAll: CatchAll): string {
  const portsOf = (udp: 'udp4' | 'udp6') => Object.entries({ tcp: catchAll.tcp, udp: catchAll[udp] })
  return [
    `table ${TABLE} {`,
    ...FAMILIES.map(
      ({ name, flows }) =>
        `set ${flows} { type inet_proto . ${name}_addr . inet_service . ${name}_addr . inet_service; flags dynamic, timeout; timeout 30s; size 65535; }`,
    ),
    'chain unknown {',
    ...FAMILIES.flatMap(({ name, udp }) =>
      portsOf(udp).map(([protocol, port]) => `meta nfproto ${name} meta l4proto ${protocol} redirect to :${port}`),
    ),
    '}',
    ...chain('refusals', 'filter hook output priority -150', []),
    ...chain('silences', 'filter hook input priority -10', []),
    ...chain('routes', 'nat hook output priority -100', ['goto unknown']),
    ...chain(
      'notes',
      'filter hook input priority 200',
      FAMILIES.flatMap(({ ip, flows, udp }) =>
        portsOf(udp).map(
          ([protocol, port]) =>
            `ct state new ct status dnat ${protocol} dport ${port} update @${flows} { meta l4proto . ${ip} saddr . ${protocol} sport . ct original ${ip} daddr . ct original proto-dst }`,
        ),
      ),
    ),
    '}',
  ].join('\n')
}

/** Whether a listener takes what is sent to that address of this machine. */
export const takes = (listener: Address, { protocol, host, port }: Address) =>
  listener.protocol === protocol &&
  listener.port === port &&
  (listener.host === host || listener.host === '::' || (listener.host === '0.0.0.0' && !isIPv6(host)))

/** Replaces the chains that change, in one transaction. */
export function rulesFor({ own, relayed, routes }: Network): string {
  const isOpen = (route: Route) =>
    !own.some((block) => contains(block, route.host)) || relayed.some((listener) => takes(listener, route))
  const toOwn = FAMILIES.map(({ ip }) => `${ip} daddr ${set(own.filter((block) => ipOf(block) === ip))}`)
  const wildcards: Record<string, string[] | undefined> = { '0.0.0.0': toOwn.slice(0, 1), '::': toOwn }
  const ports = new Map<string, Set<number>>()
  for (const { protocol, host, port } of relayed) {
    for (const address of wildcards[host] ?? [`${ipOf(host)} daddr ${host}`]) {
      const match = `${address} ${protocol} dport`
      ports.set(match, (ports.get(match) ?? new Set<number>()).add(port))
    }
  }
  const refusalOf = (route: Route) => {
    const counting = route.isDown ? `counter name ${counterOf(route)} ` : ''
    const isRefused = route.isDown || route.isRefused || (route.isExclusive && !isOpen(route))
    return isRefused ? `${matchOf(route)} ${OPENING} ${counting}reject with tcp reset` : []
  }
  const chains = {
    refusals: [SPARE_OUR_OWN, ...routes.flatMap(refusalOf)],
    silences: routes.flatMap(({ silenced = [] }) =>
      silenced.length > 0 ? `tcp sport . tcp dport ${set(silenced.map((ports) => ports.join(' . ')))} drop` : [],
    ),
    routes: [
      SPARE_OUR_OWN,
      ...routes.filter(isOpen).map((route) => `${matchOf(route)} redirect to :${route.listener}`),
      ...[...ports].map(([match, some]) => `${match} ${set([...some])} goto unknown`),
      ...[...toOwn, ...FAMILIES.map(({ ip, broadcast }) => `${ip} daddr ${broadcast}`)].map((to) => `${to} accept`),
      'goto unknown',
    ],
  }
  return [
    ...routes.filter(({ isDown }) => isDown).map((route) => `add counter ${TABLE} ${counterOf(route)}`),
    ...Object.entries(chains).flatMap(([name, rules]) => [
      `flush chain ${TABLE} ${name}`,
      ...rules.map((rule) => `add rule ${TABLE} ${name} ${rule}`),
    ]),
  ].join('\n')
}
