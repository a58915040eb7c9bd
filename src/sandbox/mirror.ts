// What a sandbox copies from this machine, so that the service finds the addresses, routes and settings that it is used to.
import { readFileSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { isLoopback } from '../model/network.js'
import { allPids, unlessGone } from '../runtime/sockets.js'
import { runTool } from './tools.js'

export interface Mirror {
  /** Commands for `ip -batch`. */
  links: string[]
  /** This machine's addresses and loopback blocks. */
  own: string[]
  /** By their paths under /proc/sys. */
  settings: Record<string, string>
}

const SETTINGS = [
  'net/core/somaxconn',
  'net/ipv4/ip_unprivileged_port_start',
  'net/ipv4/tcp_keepalive_time',
  'net/ipv4/tcp_keepalive_intvl',
  'net/ipv4/tcp_keepalive_probes',
  'net/ipv6/bindv6only',
  'net/ipv6/conf/lo/disable_ipv6',
]

const setting = (path: string) => unlessGone(() => readFileSync(`/proc/sys/${path}`, 'latin1').trim())

/**
 * The sandbox numbers its own processes. Starting in the middle of the longest run of unused ids keeps a pid file of
 * the service from naming some other process outside.
 */
function unusedPid(): number {
  const used = allPids()
  const edges = [1, ...used.sort((a, b) => a - b), Number(setting('kernel/pid_max'))]
  const gaps = edges.slice(1).map((end, index) => ({ start: edges[index] ?? 1, end }))
  const { start, end } = gaps.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a))
  return Math.floor((start + end) / 2)
}

/** The routes lead nowhere, since everything is redirected. But without one, a connect fails here as it does outside. */
async function routesOver(devices: string[]): Promise<string[]> {
  const tables = await Promise.all(
    ['-4', '-6'].map(async (family) => {
      const text = await runTool(['ip', '-json', family, 'route', 'show', 'table', 'all']).catch(() => '')
      const routes = JSON.parse(text || '[]') as { type?: string; dst: string; dev?: string }[]
      return routes.flatMap(({ type, dst, dev = '' }) => {
        const block = dst === 'default' ? (family === '-4' ? '0.0.0.0/0' : '::/0') : dst
        const device = devices.includes(dev) ? dev : (devices[0] ?? 'lo')
        return type === undefined && !block.startsWith('fe80') ? `route replace ${block} dev ${device}` : []
      })
    }),
  )
  return tables.flat()
}

export async function mirrorOfThisMachine(): Promise<Mirror> {
  const addresses = Object.entries(networkInterfaces()).flatMap(([label, all = []]) =>
    all
      .filter(({ address }) => !isLoopback(address) && !address.startsWith('fe80'))
      .map((one) => ({ ...one, device: label.replace(/:.*/, '') })),
  )
  const devices = [...new Set(addresses.map(({ device }) => device))].filter((device) => device !== 'lo')
  const links = [
    'link set lo up',
    // A veth pair, since the dummy module is often not there.
    ...devices.flatMap((device, index) => [
      `link add name ${device} type veth peer name sandbox${index}`,
      `link set dev sandbox${index} addrgenmode none`,
      `link set dev sandbox${index} up`,
      `link set dev ${device} up`,
    ]),
    ...addresses.map(
      ({ address, cidr, device }) => `address add ${cidr} dev ${device}${isIPv6(address) ? ' nodad' : ''}`,
    ),
    ...(await routesOver(devices)),
  ]
  const copied = SETTINGS.flatMap((path) => (setting(path) ? [[path, setting(path) ?? ''] as const] : []))
  return {
    links,
    own: [...new Set(['127.0.0.0/8', '::1', ...addresses.map(({ address }) => address)])],
    settings: { ...Object.fromEntries(copied), 'kernel/ns_last_pid': String(unusedPid()) },
  }
}
