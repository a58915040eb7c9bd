// Which addresses a redirect in a dependency's container takes for its clients, as containers come and go.
import type { Variables } from '../../model/environment.js'
import { familyOf } from '../../model/network.js'
import { systemClock } from '../../runtime/clock.js'
import { words } from '../../runtime/shell.js'
import { launch } from '../../service/script.js'
import { dockerIn, networksOf, type Inspected } from '../../targets/docker.js'

const POLL = 20

const FAMILIES = [
  { family: 4, source: 'ip saddr', type: 'ipv4_addr' },
  { family: 6, source: 'ip6 saddr', type: 'ipv6_addr' },
]

export const addressesOf = (container: Inspected, networks: string[]) =>
  networksOf(container)
    .filter(([name]) => networks.includes(name))
    .flatMap(([, { IPAddress, GlobalIPv6Address }]) => [IPAddress, GlobalIPv6Address])
    .filter(Boolean)

export const CLIENT_MATCHES = FAMILIES.map(
  ({ family, source }) => `${source} @clients${family} ${source} != @spared${family}`,
)

export interface Ends {
  server: Inspected
  networks: string[]
  /** With those that are stopped. */
  clients: Inspected[]
  strangers: Inspected[]
}

/**
 * The nftables sets of CLIENT_MATCHES. A client that is down may come back under any address, and dial before we hear
 * of it, so until then the whole network counts, without the others' addresses and `ours`.
 */
export function clientSets({ server, networks, clients, strangers }: Ends, ours: string[]) {
  const own = networksOf(server).flatMap(([name, network]) => (networks.includes(name) ? network : []))
  const blocks = own.flatMap((one) => [
    `${one.IPAddress}/${one.IPPrefixLen}`,
    `${one.GlobalIPv6Address}/${one.GlobalIPv6PrefixLen}`,
  ])
  const known = clients.map((one) => addressesOf(one, networks))
  const caught = known.length > 0 && known.every(({ length }) => length > 0) ? known.flat() : blocks
  const gateways = own.flatMap(({ Gateway, IPv6Gateway }) => [Gateway, IPv6Gateway])
  const spared = [...ours, ...gateways, ...[server, ...strangers].flatMap((one) => addressesOf(one, networks))]
  return FAMILIES.flatMap(({ family, type }) =>
    Object.entries({ clients: caught, spared }).map(([name, all]) => ({
      name: `${name}${family}`,
      type,
      elements: [...new Set(all)].filter((address) => familyOf(address) === family),
    })),
  )
}

/** Calls `update` whenever a container has joined or left a network since `since`. Returns the way to stop. */
export function onNetworkChange(env: Variables, since: number, update: () => Promise<unknown>): () => Promise<void> {
  const { argv } = dockerIn(env)('events', `--since=${since / 1000}`, '--filter=type=network', '--format={{.TimeNano}}')
  const events = launch(words(argv), { cwd: '/', env, mask: (text) => text })
  const stopped = new AbortController()
  async function follow() {
    let seen = ''
    while (!stopped.signal.aborted) {
      const latest = events.output()
      // It fails when the dependency has gone, and the fault's own evidence then says so.
      if (latest !== seen) await update().catch(() => undefined)
      seen = latest
      await systemClock.pause(POLL, stopped.signal)
    }
  }
  const following = follow()
  return async () => {
    stopped.abort()
    await Promise.all([events.stop(0), following])
  }
}
