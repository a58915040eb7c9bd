// The nftables table that redirects new connections to a relay, on this machine or in a dependency's container.
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import type { Command } from '../model/command.js'
import { familyOf, isLoopback } from '../model/network.js'
import type { MachineSite } from '../model/target.js'
import { shellLine } from '../runtime/shell.js'
import { formatEndpoint, type Endpoint } from '../schema/fields.js'
import { plural } from '../schema/units.js'
import { described, type RunningRelay } from './driver.js'
import { chain, countedIn, DRY_RUN, dryRun, nft, OPENING, set, table } from './nftables.js'
import type { RemoteRelay } from './relay/remote.js'

export const LOOPBACKS = ['127.0.0.1', '::1']
const FAMILIES = ['ipv4', 'ipv6']

/** Connections that `match` and go to `port` are redirected to the `relay` port. */
export interface RedirectRule {
  match: string
  port: number
  relay: number | string
  /** The port that the relay's own connections go to, and the NAT statement that leads them to the real one. */
  passage?: { alias: number | string; back: string }
  /** The ports of open connections that are meant to go round the relay. */
  spared?: number[]
  /** What counts as going round the relay, where that is more than `match`. */
  watched?: string
}

/** A set of addresses that a rule's `match` names. */
interface AddressSet {
  name: string
  type: string
  elements: string[]
}

const ip = (address: string) => (familyOf(address) === 4 ? 'ip' : 'ip6')

function tableOf(site: MachineSite, name: string, rules: RedirectRule[], sets: AddressSet[] = []) {
  const inside = site.kind === 'container'
  const hook = inside ? 'prerouting' : 'output'
  const each = (lines: (rule: RedirectRule) => string[]) => [...new Set(rules.flatMap(lines))]
  const refusal = (family: string) =>
    `meta nfproto ${family} tcp dport @refusing ${OPENING} counter reject with tcp reset comment "refused ${family}"`
  const bypass = ({ match, watched = match, port, spared = [] }: RedirectRule) => {
    const notSpared = spared.length > 0 ? `tcp sport != ${set(spared)} ` : ''
    return [
      `${watched} tcp dport ${port} ${notSpared}tcp flags & psh == psh ct status & dnat == 0 counter comment "bypassed"`,
    ]
  }
  const passages = rules.flatMap(({ match, port, passage }) => (passage ? { match, port, ...passage } : []))
  // NAT ends at the first chain that maps a connection. So the alias is only rewritten before Docker's chain, at -100,
  // which may have to lead a published port to its container, and is mapped after that chain if nothing else did.
  const rewrites = passages.map(
    ({ match, alias, port }) => `${match} tcp dport ${alias} ${OPENING} tcp dport set ${port}`,
  )
  const mappings = passages.map(
    ({ match, alias, back }) => `${match} meta l4proto tcp ct original proto-dst ${alias} ${back}`,
  )
  return table(site, name, [
    ...sets.map(
      ({ name, type, elements }) =>
        `set ${name} { type ${type}; flags interval; ${elements.length > 0 ? `elements = ${set(elements)}; ` : ''}}`,
    ),
    `set turning { type inet_service; elements = ${set([...new Set(rules.map(({ port }) => port))])}; }`,
    'set refusing { type inet_service; }',
    'set silent { type inet_service . inet_service; }',
    ...chain(
      'turn',
      `nat hook ${hook} priority -110`,
      each(({ match, port, relay }) => [
        `${match} tcp dport @turning tcp dport ${port} ${OPENING} redirect to :${relay}`,
      ]),
    ),
    ...(passages.length > 0 ? chain('rewrite', `nat hook ${hook} priority -105`, rewrites) : []),
    ...(passages.length > 0 ? chain('passage', `nat hook ${hook} priority -95`, mappings) : []),
    ...chain('bypass', `filter hook ${hook} priority -150`, each(bypass)),
    // Every kernel allows a rejection in the input hook. A packet has been redirected by then, so it has the relay's port.
    ...chain('refuse', 'filter hook input priority -10', [
      ...FAMILIES.map(refusal),
      'tcp sport . tcp dport @silent drop',
    ]),
  ])
}

/** The relay dials the `alias` port, which is redirected to the real one: dialling that would lead back into the relay. */
function ruleFor({ host, port }: Endpoint, relay: RedirectRule['relay'], alias: RedirectRule['relay']): RedirectRule {
  const match = `${ip(host)} daddr ${host}`
  const back = LOOPBACKS.includes(host)
    ? `redirect to :${port}`
    : `dnat ${ip(host)} to ${formatEndpoint({ host, port })}`
  return { match, port, relay, passage: { alias, back } }
}

/** With `from`, only the connections from those ports. */
function resetsOf(destinations: Endpoint[], from?: number[]): Command[] {
  if (from?.length === 0) return []
  const sources = from ? ['(', ...from.flatMap((port) => ['or', 'sport', '=', `:${port}`]).slice(1), ')'] : []
  return destinations.map((to) => ({
    argv: ['ss', '-tK', 'state', 'established', 'dst', formatEndpoint(to), ...sources],
    as: 'root',
  }))
}

export interface RedirectTable extends Required<
  Pick<RunningRelay, 'refuse' | 'dropPackets' | 'packetCounts' | 'refused'>
> {
  /** Closes the relay too. */
  undo(): Promise<void>
}

/** Replaces what the sets of a table hold, all at once. */
export function refill(site: MachineSite, table: string, sets: Omit<AddressSet, 'type'>[]): Promise<string> {
  const lines = sets.flatMap(({ name, elements }) => [
    `flush set inet ${table} ${name}`,
    ...(elements.length > 0 ? [`add element inet ${table} ${name} ${set(elements)}`] : []),
  ])
  return site.host.read({ ...nft(site, '-f', '-'), stdin: lines.join('\n') })
}

export async function installTable(
  site: MachineSite,
  name: string,
  rules: RedirectRule[],
  relay: RemoteRelay,
  lifetime: number,
  sets?: AddressSet[],
): Promise<RedirectTable> {
  const change = tableOf(site, name, rules, sets)
  const release = await site.host.hold(change, lifetime)
  const listening = set([...new Set(rules.map((rule) => rule.relay))])
  let refusals = 0
  let last = { refused: 0, bypassed: 0 }
  async function packetCounts() {
    const listing = await site.host.read(change.list)
    const counted = (comment: string) => countedIn(listing, new RegExp(`packets (\\d+).*"${comment}"`, 'g'))
    // A client that is refused at `localhost` tries both of its addresses, which is still one attempt.
    const refused = Math.max(...FAMILIES.map((family) => counted(`refused ${family}`)))
    last = { refused, bypassed: counted('bypassed') }
    return last
  }
  return {
    packetCounts,
    refused: async () => (refusals > 0 ? await packetCounts() : last).refused,
    async dropPackets(connections) {
      await refill(site, name, [{ name: 'silent', elements: connections.map((ports) => ports.join(' . ')) }])
    },
    async refuse(on) {
      refusals += on ? 1 : -1
      if (on) await site.host.read(nft(site, 'add', 'element', 'inet', name, 'refusing', listening))
      // If this fails, the table is gone, or is about to go.
      else if (refusals === 0) await site.host.exec(nft(site, 'flush', 'set', 'inet', name, 'refusing'))
    },
    // The relay's connections can only close cleanly while the table still translates their ports.
    undo: () =>
      site.host
        .exec(nft(site, 'flush', 'set', 'inet', name, 'turning'))
        .finally(relay.close)
        .then(release, release),
  }
}

/** Resets the connections that were open before the table, so that pools come back through the relay. */
export async function resetOpen(site: MachineSite, resets: Command[], what: string): Promise<string | undefined> {
  let count = 0
  for (const command of resets) {
    const { stdout } = await site.host.exec(command)
    count += stdout.match(/^\d/gm)?.length ?? 0
  }
  const did = `Reset ${plural(count, 'open connection')} to ${what}, to bring them through the relay.`
  return count > 0 ? `${did} A service that cannot survive that must be started by the experiment.` : undefined
}

/** What a plan shows of a redirect on this machine, and the dry run that finds what the kernel lacks. */
export function describeRedirect(site: MachineSite, name: string, destinations: Endpoint[]) {
  const tableWith = (called: string, relay: RedirectRule['relay'], alias: RedirectRule['relay']) =>
    tableOf(
      site,
      called,
      destinations.map((to) => ruleFor(to, relay, alias)),
    )
  const shown = described(tableWith(name, 'RELAY_PORT', 'ALIAS_PORT'))
  const resets = [
    '# reset the open connections, so that they come back through the relay',
    ...resetsOf(destinations).map(shellLine),
  ]
  return { commands: [...shown.commands, ...resets], undo: shown.undo, trial: tableWith(DRY_RUN, 1, 2).run.map(dryRun) }
}

interface RedirectOptions extends Pick<RedirectRule, 'spared' | 'watched'> {
  lifetime: number
  /** Names the destinations in a note. */
  what: string
  /** The local ports of the open connections that may be reset. Without it, all may. */
  ownPorts?: () => Promise<number[]>
}

/** Redirects what this machine sends to the destinations through the relay. */
export async function redirectHere(
  site: MachineSite,
  name: string,
  destinations: Endpoint[],
  relay: RemoteRelay,
  { lifetime, what, spared, watched, ownPorts }: RedirectOptions,
) {
  const rules: RedirectRule[] = []
  const ports = [...new Set(destinations.map(({ port }) => port))]
  // Listening only reserves each alias's number.
  const aliases = ports.map(() => createServer((socket) => socket.destroy()).listen(0, '127.0.0.1'))
  const free = () => aliases.forEach((server) => server.close())
  try {
    await Promise.all(aliases.map((server) => once(server, 'listening')))
    for (const to of destinations) {
      const alias = (aliases[ports.indexOf(to.port)]?.address() as AddressInfo).port
      // A client that is accepted at its first address never tries the next, so the relay tries the others for it.
      const others = destinations.filter(
        (other) => other.port === to.port && other !== to && isLoopback(other.host) === isLoopback(to.host),
      )
      const upstream = { hosts: [to, ...others].map(({ host }) => host), port: alias }
      const host = familyOf(to.host) === 4 ? '127.0.0.1' : '::1'
      // Not every machine has IPv6.
      const port = await relay
        .listen({ host, port: 0 }, upstream)
        .catch((error: Error) => (host === '::1' ? undefined : Promise.reject(error)))
      if (port) rules.push({ ...ruleFor(to, port, alias), spared, watched })
    }
    const installed = await installTable(site, name, rules, relay, lifetime)
    const note = await resetOpen(site, resetsOf(destinations, await ownPorts?.()), what).catch(() => undefined)
    return { ...installed, note, undo: () => installed.undo().finally(free) }
  } catch (error) {
    free()
    throw error
  }
}
