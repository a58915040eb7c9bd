// Partitions, and loss where there is no netem. Each fault is a table of its own.
import type { Change, Command } from '../model/command.js'
import { familyOf, type Direction, type Effect, type Scope } from '../model/network.js'
import type { FilterStep } from '../model/step.js'
import { inNetwork, type MachineSite, type NetworkSite, type Session } from '../model/target.js'
import { described, packetEvidence, withoutFixtures, type Driver } from './driver.js'
import { absentFromListing } from './listing.js'
import { scopeTraffic } from './traffic.js'

type Field = 'saddr' | 'daddr'

export const OPENING = 'tcp flags & (syn|ack) == syn'

export const set = (items: (string | number)[]) => `{ ${items.join(', ')} }`

export const chain = (name: string, header: string, rules: string[]) => [
  `chain ${name} {`,
  ...[`type ${header};`, ...rules].map((rule) => `  ${rule}`),
  '}',
]

export const nft = (site: NetworkSite, ...args: string[]) => inNetwork(site, { argv: ['nft', ...args] })

/** A table that is made in one transaction and deleted in one. */
export function table(site: NetworkSite, name: string, body: string[]): Change & { list: Command } {
  const stdin = [`table inet ${name} {`, ...body.map((line) => `  ${line}`), '}'].join('\n')
  return {
    what: `the nftables table ${name}`,
    run: [{ ...nft(site, '-f', '-'), stdin }],
    undo: [nft(site, 'delete', 'table', 'inet', name)],
    gone: absentFromListing(site, ['nft', 'list', 'tables'], ` inet ${name}$`),
    list: nft(site, 'list', 'table', 'inet', name),
  }
}

/** The sum of the counts that `counter` captures in a table's listing. */
export const countedIn = (listing: string, counter = /counter packets (\d+)/g) =>
  [...listing.matchAll(counter)].reduce((sum, [, count]) => sum + Number(count), 0)

function addressMatches(addresses: string[], field: Field): string[] {
  if (addresses.length === 0) return ['']
  return [4, 6].flatMap((family) => {
    const ofFamily = addresses.filter((address) => familyOf(address) === family)
    return ofFamily.length > 0 ? `${family === 4 ? 'ip' : 'ip6'} ${field} ${set(ofFamily)} ` : []
  })
}

function spared(sessions: Session[], field: Field, { partition }: Effect): string[] {
  const ssh = sessions.flatMap(({ port, addresses }) =>
    addressMatches(addresses, field).flatMap((where) =>
      ['sport', 'dport'].map((end) => `${where}tcp ${end} ${port} accept`),
    ),
  )
  // Without these a rejection would itself be rejected, and established connections would hang.
  const refusals = [
    'tcp flags & rst == rst',
    'icmp type destination-unreachable',
    'icmpv6 type destination-unreachable',
  ]
  return [
    'icmpv6 type 133-137 accept',
    ...new Set(ssh),
    ...(partition?.action === 'reject' ? refusals.map((match) => `${match} accept`) : []),
  ]
}

function rules(scope: Scope, on: string, field: Field, ends: string[]): string[] {
  const ports = ends.map((end) => `meta l4proto { tcp, udp } th ${end} ${set(scope.ports)} `)
  return addressMatches(scope.addresses, field).flatMap((where) =>
    (scope.ports.length > 0 ? ports : ['']).map((port) => `${on} ${where}${port}counter goto fault`),
  )
}

function body({ scope, effect }: FilterStep, sessions: Session[]): string[] {
  const direction = effect.partition?.direction ?? 'to'
  const others = set(scope.interfaces.filter((name) => name !== 'lo').map((name) => `"${name}"`))
  const either = ['dport', 'sport']
  function going(way: Direction, on: string, field: Field, ends: string[]): string[] {
    if (direction === way || direction === 'both') return rules(scope, on, field, ends)
    // When only the other direction is rejected, a caller would hang waiting for its SYN-ACK, so reject the SYN.
    return effect.partition?.action === 'reject' ? rules(scope, `${on} ${OPENING}`, field, ends) : []
  }
  const loopback = scope.interfaces.includes('lo')
  const outside = scope.interfaces.some((name) => name !== 'lo')
  const verdict = effect.partition
    ? { drop: ['drop'], reject: ['meta l4proto tcp reject with tcp reset', 'reject'] }[effect.partition.action]
    : [`numgen random mod 1000000 <= ${Math.max(0, Math.round((effect.loss ?? 0) * 1e6) - 1)} drop`]
  return [
    ...['chain fault {', ...verdict.map((rule) => `  ${rule}`), '}'],
    // Loopback traffic is dropped on its way in: a drop on the way out gives UDP senders an error.
    ...chain('incoming', 'filter hook input priority -10', [
      ...spared(sessions, 'saddr', effect),
      ...(loopback ? going('to', 'iifname "lo"', 'daddr', ['dport']) : []),
      ...(loopback ? going('from', 'iifname "lo"', 'saddr', ['sport']) : []),
      ...(outside ? going('from', `iifname ${others}`, 'saddr', either) : []),
    ]),
    ...(outside
      ? chain('outgoing', 'filter hook output priority -10', [
          ...spared(sessions, 'daddr', effect),
          ...going('to', `oifname ${others}`, 'daddr', either),
        ])
      : []),
  ]
}

export const nftablesDriver: Driver<FilterStep> = async (steps, { site: anySite, tag }) => {
  const site = anySite as MachineSite
  const sessions = site.kind === 'container' ? [] : site.sessions
  const tableOf = (step: FilterStep) => table(site, `chaos_${tag}_${steps.indexOf(step)}`, body(step, sessions))
  // A dry run finds what this kernel lacks.
  for (const step of steps) {
    for (const command of table(site, DRY_RUN, body(step, sessions)).run) await site.host.read(dryRun(command))
  }
  return withoutFixtures((step) => {
    const change = tableOf(step)
    return {
      ...described(change),
      traffic: scopeTraffic(site, step.scope),
      apply: async (lifetime) => ({
        undo: await site.host.hold(change, lifetime),
        async evidence() {
          const listing = await site.host.read(change.list)
          if (listing.includes('goto fault')) return packetEvidence(countedIn(listing))
          return { state: 'lost', text: 'its nftables rules are gone: something else flushed them' }
        },
      }),
    }
  })
}

/** Every dry run uses this table name, so that identical rules make an identical command, which a suite runs once. */
export const DRY_RUN = 'chaos_dry_run'

export const dryRun = (command: Command): Command => ({
  ...command,
  argv: command.argv.flatMap((word) => (word === 'nft' ? [word, '--check'] : word)),
})
