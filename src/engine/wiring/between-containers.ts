// The redirect goes into the dependency's container: a client's network, with any rule in it, is lost when it restarts.
import { divert, resetOpen, type Turn } from '../../drivers/diversion.js'
import { set } from '../../drivers/nftables.js'
import type { Dependency } from '../../model/dependency.js'
import type { Variables } from '../../model/environment.js'
import { ChaosError } from '../../model/errors.js'
import { familyOf } from '../../model/network.js'
import { inNetwork, type HostSite } from '../../model/target.js'
import { formatEndpoint, suggest } from '../../schema/fields.js'
import { containersNamed, findContainer } from '../../targets/container.js'
import { dockerIn, listContainers, namesOf, networksOf, type Inspected } from '../../targets/docker.js'
import type { Lead } from './lead.js'

/** What a redirect between containers needs from the wiring around it. */
export interface Yard {
  local: HostSite
  env: Variables
  /** Whether it is a client of a dependency that names none. */
  isOfService(container: Inspected): boolean
  /** Restarts those of the containers that it may, and gives the rest. */
  restart(ids: string[]): Promise<string[]>
  /** The containers whose networks hold a redirect. */
  serving: Set<string>
}

const addressesOf = (container: Inspected, networks: string[]) =>
  networksOf(container)
    .filter(([name]) => networks.includes(name))
    .flatMap(([, { IPAddress, GlobalIPv6Address }]) => [IPAddress, GlobalIPv6Address])
    .filter(Boolean)

function findEnds({ name, host, client }: Dependency, all: Inspected[], yard: Yard) {
  const project = yard.env.COMPOSE_PROJECT_NAME
  const clients = client === undefined ? undefined : containersNamed(client, all, project)
  if (clients?.length === 0) {
    const hint = `Name it as \`docker ps\` or the Compose file does.${suggest(client ?? '', all.flatMap(namesOf))}`
    throw new ChaosError(`No running container is called "${client}", the client of ${name}.`, hint)
  }
  const theirs = clients?.flatMap(networksOf).map(([network]) => network)
  const shared = (container: Inspected) =>
    networksOf(container)
      .map(([network]) => network)
      .filter((network) => theirs?.includes(network) ?? true)
  const near = all.filter((container) => shared(container).length > 0)
  const servers = familyOf(host)
    ? near.filter((one) => addressesOf(one, shared(one)).includes(host))
    : containersNamed(host, near, project)
  const [server] = servers
  if (!server || servers.length > 1) {
    const where = client ? ` on a network of ${client}` : ''
    const found = server ? `is ${servers.length} containers` : `is no running container${where}`
    throw new ChaosError(
      `The dependency ${name}: ${host} ${found}.`,
      "A container's dependency must be one other container, on a network that the two share.",
    )
  }
  const networks = shared(server)
  const neighbours = all.filter((one) => one !== server && addressesOf(one, networks).length > 0)
  const served = clients ?? neighbours.filter((one) => yard.isOfService(one))
  return { server, networks, clients: served, strangers: neighbours.filter((one) => !served.includes(one)) }
}

/** Every address on the networks but the others', so that a client is still caught if it comes back under a new one. */
function matchesOf(server: Inspected, networks: string[], spared: string[]): string[] {
  return networksOf(server)
    .filter(([name]) => networks.includes(name))
    .flatMap(([, own]) => [
      { family: 4, block: `${own.IPAddress}/${own.IPPrefixLen}`, known: [own.IPAddress, own.Gateway] },
      {
        family: 6,
        block: `${own.GlobalIPv6Address}/${own.GlobalIPv6PrefixLen}`,
        known: [own.GlobalIPv6Address, own.IPv6Gateway],
      },
    ])
    .filter(({ block }) => familyOf(block))
    .map(({ family, block, known }) => {
      const source = family === 4 ? 'ip saddr' : 'ip6 saddr'
      return `${source} ${block} ${source} != ${set([...known, ...spared].filter((address) => familyOf(address) === family))}`
    })
}

export function leadBetweenContainers(dependency: Dependency, yard: Yard, table: string): Lead {
  const { name, port, client = 'the other containers' } = dependency
  const { local, env } = yard
  const lead: Lead = {
    aim: {},
    commands: [
      `# in the network of ${dependency.host}, redirect port ${port} from ${client} to a relay in this process (nftables table ${table})`,
    ],
    undo: [`# delete the table ${table}`],
    async apply(relay, lifetime) {
      const all = await listContainers(local.host, dockerIn(env))
      const { server, networks, clients, strangers } = findEnds(dependency, all, yard)
      const site = await findContainer(server.Id, local.host, env)
      const own = addressesOf(server, networks)
      lead.aim = { ports: [port], addresses: own }

      const enter = [...(process.getuid?.() === 0 ? [] : ['sudo', '-n']), ...inNetwork(site, { argv: [] }).argv]
      const listening = await relay.listen(enter, { hosts: own.slice(0, 1), port })
      // The relay's own connections come from this machine, whose address on a network is not always given as its gateway.
      const routes = await Promise.all(
        own.map((address) => local.host.exec({ argv: ['ip', '-o', 'route', 'get', address] })),
      )
      const ours = routes.flatMap(({ stdout }) => / src (\S+)/.exec(stdout)?.[1] ?? [])
      const spared = [...ours, ...strangers.flatMap((one) => addressesOf(one, networks))]
      const turns = matchesOf(server, networks, spared).map((match): Turn => ({ match, port, relay: listening }))
      const diversion = await divert(site, table, turns, relay, lifetime)
      yard.serving.add(server.Id)
      try {
        const ss = (flag: string, peer: string) => {
          const bracketed = formatEndpoint({ host: peer, port: 0 }).replace(/:0$/, '')
          const filter = ['state', 'established', 'sport', '=', `:${port}`, 'dst', bracketed]
          return inNetwork(site, { argv: ['ss', flag, ...filter] })
        }
        const connected: Inspected[] = []
        for (const one of clients) {
          const listings = await Promise.all(addressesOf(one, networks).map((peer) => site.host.read(ss('-tnH', peer))))
          if (listings.join('').trim()) connected.push(one)
        }
        const kept = await yard.restart(connected.map(({ Id }) => Id))
        const peers = connected.filter(({ Id }) => kept.includes(Id)).flatMap((one) => addressesOf(one, networks))
        const note = await resetOpen(
          site,
          peers.map((peer) => ss('-tK', peer)),
          name,
        )
        return {
          ...diversion,
          note,
          idle: `${client} never dialled ${formatEndpoint(dependency)}. Check the port, and that the probes make the service use it`,
        }
      } catch (error) {
        await diversion.undo()
        throw error
      }
    },
  }
  return lead
}
