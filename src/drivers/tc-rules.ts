// The lines of `tc -batch` that shape one interface.
import { familyOf, type Effect, type Scope } from '../model/network.js'
import type { Session } from '../model/target.js'

type End = 'dst' | 'src'

/** One htb class and its leaf qdisc, with the traffic that is sent to it. */
export interface Lane {
  device: string
  classId: string
  leaf: string
  ends: End[]
  scope: Scope
  netem: boolean
  /** The share of the latency to add here: 1, or 0.5 where both the request and the reply cross this lane. */
  delayShare: number
}

const NEIGHBOUR_DISCOVERY = [133, 134, 135, 136, 137]
const TCP = 6
const UDP = 17

// A small quantum or burst would slow the traffic before any fault is on.
const UNLIMITED = 'rate 100gbit burst 16mb cburst 16mb quantum 65536'

export const usesNetem = ({ latency, loss, corrupt, duplicate }: Effect) =>
  [latency, loss, corrupt, duplicate].some((value) => value !== undefined)

const percent = (share = 0) => `${Number((share * 100).toFixed(6))}%`

export function classLine(verb: 'add' | 'change', root: string, lane: Lane, { rate }: Effect): string {
  // A burst of 10 ms of traffic, so that late kernel timers do not hold the throughput below the rate.
  const burst = Math.max(1600, Math.round((rate ?? 0) / 800))
  const limit = rate ? `rate ${rate}bit burst ${burst} cburst ${burst} quantum 65536` : UNLIMITED
  return `class ${verb} dev ${lane.device} parent ${root} classid ${lane.classId} htb ${limit}`
}

export function leafLine(verb: 'add' | 'change', lane: Lane, effect: Effect): string {
  const micros = (ms = 0) => `${Math.round(ms * lane.delayShare * 1000)}us`
  // Every option is stated, since `change` keeps some and resets others. The default limit would turn delay into loss.
  const netem = [
    `netem limit 100000 delay ${micros(effect.latency)} ${micros(effect.jitter)} 0%`,
    `loss ${percent(effect.loss)} 0% duplicate ${percent(effect.duplicate)} 0% corrupt ${percent(effect.corrupt)} 0%`,
  ].join(' ')
  return `qdisc ${verb} dev ${lane.device} parent ${lane.classId} handle ${lane.leaf} ${lane.netem ? netem : 'pfifo limit 1000'}`
}

function filter(device: string, root: string, family: number, spare: boolean, matches: string[], flow: string): string {
  const [protocol, prefix] = family === 4 ? ['ip', 'match ip'] : ['ipv6', 'match ip6']
  // tc allows one protocol per priority, and tries the lowest first, so exempt traffic gets the low numbers.
  const priority = (spare ? 1 : 3) + (family === 4 ? 0 : 1)
  const selector = matches.map((match) => `${prefix} ${match}`).join(' ') || 'match u32 0 0'
  return `filter add dev ${device} parent ${root} protocol ${protocol} prio ${priority} u32 ${selector} flowid ${flow}`
}

const portMatch = (protocol: number, end: End, port: number) => [
  `protocol ${protocol} 0xff`,
  `${end === 'dst' ? 'dport' : 'sport'} ${port} 0xffff`,
]

export function filterLines(root: string, { device, classId, ends, scope }: Lane): string[] {
  const lines = [4, 6].flatMap((family) => {
    const addresses = scope.addresses.length > 0 ? scope.addresses.filter((a) => familyOf(a) === family) : [undefined]
    return addresses.flatMap((address) =>
      ends.flatMap((end) => {
        // On any interface but loopback, tc sees only outgoing packets, so the peer is always the destination.
        const where = address ? [`${device === 'lo' ? end : 'dst'} ${address}`] : []
        const ports = scope.ports.flatMap((port) => [TCP, UDP].map((protocol) => portMatch(protocol, end, port)))
        return (ports.length > 0 ? ports : [[]]).map((port) =>
          filter(device, root, family, false, [...where, ...port], classId),
        )
      }),
    )
  })
  return [...new Set(lines)]
}

/** Filters that exempt ssh sessions and IPv6 neighbour discovery from faults. ARP is not IP, so needs none. */
export function spareLines(root: string, device: string, sessions: Session[]): string[] {
  const ssh = sessions.flatMap(({ port, addresses }) =>
    addresses.flatMap((address) =>
      (['dst', 'src'] as const).map((end) =>
        filter(device, root, familyOf(address), true, [`dst ${address}`, ...portMatch(TCP, end, port)], `${root}0`),
      ),
    ),
  )
  const discovery = NEIGHBOUR_DISCOVERY.map((type) =>
    filter(device, root, 6, true, ['protocol 58 0xff', `icmp_type ${type} 0xff`], `${root}0`),
  )
  return [...new Set(ssh), ...(device === 'lo' ? [] : discovery)]
}
