// Latency on loopback ports for a kernel without netem: nftables turns new connections into a relay.
import type { TcpNetConnectOpts } from 'node:net'
import { shellLine, type Command } from '../model/command.js'
import { familyOf } from '../model/network.js'
import type { RedirectStep } from '../model/step.js'
import type { MachineSite } from '../model/target.js'
import { described, type Driver, type Operation } from './driver.js'
import { chain, countedIn, dryRun, OPENING, set, table } from './nftables.js'
import { Relay } from './relay-server.js'
import { switchOn } from './relay.js'

const LOOPBACKS = [
  { host: '127.0.0.1', match: 'ip daddr 127.0.0.1' },
  { host: '::1', match: 'ip6 daddr ::1' },
]

const IDLE =
  'no TCP traffic reached these ports on loopback. Anything else needs netem: load it with `sudo modprobe sch_netem`'

/** The relay dials `alias`, which is turned back into `port`. Dialling `port` itself would come round again. */
interface Route {
  match: string
  port: number
  relay: number | string
  alias: number | string
}

/**
 * The relay accepts on both loopbacks, so a client that dials `localhost` never falls back to the one that the server
 * listens on. The relay falls back for it.
 */
function eitherLoopback(first: string, port: number): TcpNetConnectOpts {
  const hosts = new Set([first, ...LOOPBACKS.map(({ host }) => host)])
  const addresses = [...hosts].map((address) => ({ address, family: familyOf(address) }))
  return { host: 'localhost', port, autoSelectFamily: true, lookup: (_name, _options, found) => found(null, addresses) }
}

function redirection(site: MachineSite, name: string, ports: number[]) {
  const relay = new Relay()
  const aliases = new Relay()
  const tableOf = (routes: Route[]) =>
    table(site, name, [
      `set ports { type inet_service; elements = ${set(ports)}; }`,
      ...chain(
        'turn',
        'nat hook output priority -110',
        routes.flatMap(({ match, port, relay, alias }) => [
          `${match} tcp dport @ports tcp dport ${port} ${OPENING} redirect to :${relay}`,
          `${match} tcp dport ${alias} ${OPENING} redirect to :${port}`,
        ]),
      ),
      ...chain('bypass', 'filter hook output priority -150', [
        'oifname "lo" tcp dport @ports tcp flags & psh == psh ct status & dnat == 0 counter',
      ]),
    ])
  const routesWith = (relay: Route['relay'], alias: Route['alias']) =>
    ports.flatMap((port) => LOOPBACKS.map(({ match }) => ({ match, port, relay, alias })))
  // Pooled connections would never pass through the relay.
  const reconnect = ports.flatMap((port) =>
    ['127.0.0.1', '[::1]'].map((host): Command => ({ argv: ['ss', '-tK', 'dst', `${host}:${port}`], as: 'root' })),
  )
  const shown = tableOf(routesWith('RELAY_PORT', 'ALIAS_PORT'))
  const stopTurning: Command = { argv: ['nft', 'flush', 'set', 'inet', name, 'ports'], as: 'root' }
  const close = () => [relay, aliases].forEach((servers) => servers.close())

  async function routesTo(port: number): Promise<Route[]> {
    const routes: Route[] = []
    let alias = 0
    for (const { host, match } of LOOPBACKS) {
      try {
        // Listening on the alias only reserves its number.
        alias = await aliases.listen({ host, port: alias }, { host, port })
        routes.push({ match, port, alias, relay: await relay.listen({ host, port: 0 }, eitherLoopback(host, alias)) })
      } catch (error) {
        // Not every machine has IPv6.
        if (host !== '::1') throw error
      }
    }
    return routes
  }

  const plumbing: Operation = {
    commands: [
      ...described(shown).commands,
      '# reset the open connections to these ports, so that they come back through the relay',
      ...reconnect.map(shellLine),
    ],
    undo: [shellLine(stopTurning), ...described(shown).undo],
    async apply(lifetime) {
      try {
        const routes = await Promise.all(ports.map(routesTo))
        const release = await site.host.hold(tableOf(routes.flat()), lifetime)
        for (const command of reconnect) await site.host.exec(command)
        // The relay's connections can only close cleanly while the table still translates their ports.
        return { undo: () => site.host.exec(stopTurning).finally(close).then(release, release) }
      } catch (error) {
        close()
        throw error
      }
    },
  }

  const bypassed = async () => countedIn(await site.host.read(shown.list))
  const operation = ({ effect }: RedirectStep): Operation => ({
    commands: ['# switch the fault on in the relay'],
    undo: ['# switch the fault off in the relay'],
    async apply() {
      const before = await bypassed()
      const applied = switchOn(relay, effect, IDLE)
      return {
        undo: () => applied.undo(),
        async evidence() {
          const missed = (await bypassed()) - before
          if (missed === 0) return applied.evidence()
          const cause = 'on connections that could not be reset, or to an address other than 127.0.0.1 and ::1'
          return { landed: false, text: `${missed} packets bypassed the relay, ${cause}` }
        },
      }
    },
  })

  return { plumbing, operation, trial: tableOf(routesWith(1, 2)).run.map(dryRun) }
}

export const redirectDriver: Driver<RedirectStep> = async (steps, { site, tag }) => {
  const made = new Map<string, ReturnType<typeof redirection>>()
  const of = ({ ports }: RedirectStep) => {
    const key = [...ports].sort().join()
    const known = made.get(key) ?? redirection(site as MachineSite, `chaos_${tag}_relay${made.size}`, ports)
    made.set(key, known)
    return known
  }
  for (const command of steps.flatMap((step) => of(step).trial)) await site.host.read(command)
  return { plumbing: (step) => [of(step).plumbing], operation: (step) => of(step).operation(step) }
}
