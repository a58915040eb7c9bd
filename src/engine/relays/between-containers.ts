// The redirect goes into the dependency's container: a client's network, with any rule in it, is lost when it restarts.
import { installTable, refill, resetOpen, type RedirectRule } from '../../drivers/redirect-table.js'
import type { Dependency } from '../../model/dependency.js'
import type { Variables } from '../../model/environment.js'
import { ChaosError } from '../../model/errors.js'
import { familyOf, isLoopback } from '../../model/network.js'
import { inNetwork, type HostSite } from '../../model/target.js'
import { formatEndpoint, suggest } from '../../schema/fields.js'
import { containersNamed, findContainer } from '../../targets/container.js'
import {
  dockerIn,
  listContainers,
  membersOf,
  namesOf,
  networkOwnerOf,
  networksOf,
  type Inspected,
} from '../../targets/docker.js'
import { addressesOf, CLIENT_MATCHES, clientSets, onNetworkChange, type Ends } from './clients.js'
import type { Redirect } from './redirect.js'

/** What a redirect between containers needs from `Relays`. */
export interface ContainerContext {
  local: HostSite
  env: Variables
  /** Whether it is a client of a dependency that names none. */
  isOfService(container: Inspected): boolean
  /** Restarts those of the containers that it may, and gives the rest. */
  restart(ids: string[]): Promise<string[]>
  /** The containers whose networks hold a redirect. */
  serving: Set<string>
}

export const SHARED_NETWORK = {
  message: 'share one network through `network_mode`, where no relay can come between them.',
  hint: 'List a further Compose file that gives each its own network, or aim `container_pause` or `container_kill` at it.',
}

/** Containers that share a network count as its owner, which has the addresses. `all` has the stopped ones too. */
function clientsOf(
  { client }: Dependency,
  server: Inspected,
  networks: string[],
  all: Inspected[],
  context: ContainerContext,
): Ends {
  const wanted =
    client === undefined
      ? all.filter((one) => context.isOfService(one))
      : containersNamed(client, all, context.env.COMPOSE_PROJECT_NAME)
  const owners = wanted.map((one) => networkOwnerOf(one, all))
  const neighbours = all.filter(
    (one) => one.Id !== server.Id && networksOf(one).some(([network]) => networks.includes(network)),
  )
  const clients = neighbours.filter((one) => owners.includes(one))
  return { server, networks, clients, strangers: neighbours.filter((one) => !clients.includes(one)) }
}

function findEnds(dependency: Dependency, all: Inspected[], context: ContainerContext): Ends {
  const { name, host, client } = dependency
  const project = context.env.COMPOSE_PROJECT_NAME
  const running = all.filter(({ State }) => State.Running)
  const named = (wanted: string) => containersNamed(wanted, all, project).filter((one) => running.includes(one))
  const ownerOf = (one: Inspected) => networkOwnerOf(one, all)
  const clients = client === undefined ? undefined : containersNamed(client, all, project)
  if (clients?.length === 0) {
    const hint = `Name it as \`docker ps\` or the Compose file does.${suggest(client ?? '', running.flatMap(namesOf))}`
    throw new ChaosError(`No running container is called "${client}", the client of ${name}.`, hint)
  }
  const theirs = clients
    ?.map(ownerOf)
    .flatMap(networksOf)
    .map(([network]) => network)
  const shared = (container: Inspected) =>
    networksOf(container)
      .map(([network]) => network)
      .filter((network) => theirs?.includes(network) ?? true)
  const candidates = familyOf(host)
    ? running.filter((one) => addressesOf(one, shared(one)).includes(host))
    : named(host)
  // Another project on the same daemon may have a service of the same name.
  const own = candidates.filter((one) => context.isOfService(one))
  const servers = [...new Set((own.length > 0 ? own : candidates).map(ownerOf))].filter((one) => shared(one).length > 0)
  const [server] = servers
  const sharers = (owner: Inspected) => running.filter((one) => ownerOf(one) === owner)
  const crowded = (owner: Inspected) => {
    const names = membersOf(sharers(owner)).map((one) => one.name)
    return new ChaosError(
      `The dependency ${name}: ${names.join(' and ')} ${SHARED_NETWORK.message}`,
      SHARED_NETWORK.hint,
    )
  }
  const home = clients?.map(ownerOf).find((one) => sharers(one).length > 1 && (one === server || isLoopback(host)))
  if (home) throw crowded(home)
  if (!server || servers.length > 1) {
    const where = client ? ` on a network of ${client}` : ''
    const found = server ? `is ${servers.length} containers` : `is no running container${where}`
    throw new ChaosError(
      `The dependency ${name}: ${host} ${found}.`,
      "A container's dependency must be one other container, on a network that the two share.",
    )
  }
  const ends = clientsOf(dependency, server, shared(server), all, context)
  if (ends.clients.length === 0 && sharers(server).length > 1) throw crowded(server)
  return ends
}

/** The relay dials the dependency from this machine, which has no way into the network of a rootless daemon. */
async function assertReachable({ name }: Dependency, { local, env }: ContainerContext): Promise<void> {
  const { stdout } = await local.host.exec(dockerIn(env)('info', '--format={{.SecurityOptions}}'))
  if (!stdout.includes('name=rootless')) return
  throw new ChaosError(
    `Docker runs rootless, so no relay can come between ${name} and the containers that dial it.`,
    "Use a daemon that runs as root, through DOCKER_HOST or DOCKER_CONTEXT. Or run the service on this machine, and let it dial the dependency's published port.",
  )
}

export function redirectBetweenContainers(dependency: Dependency, context: ContainerContext, table: string): Redirect {
  const { name, port, client = 'the other containers' } = dependency
  const { local, env } = context
  const redirect: Redirect = {
    aim: {},
    commands: [
      `# in the network of ${dependency.host}, redirect port ${port} from ${client} to a relay in this process (nftables table ${table})`,
    ],
    undo: [`# delete the table ${table}`],
    async apply(relay, lifetime) {
      await assertReachable(dependency, context)
      const listed = Date.now()
      const listAll = () => listContainers(local.host, dockerIn(env), '--all')
      const ends = findEnds(dependency, await listAll(), context)
      const { server, networks, clients } = ends
      const site = await findContainer(server.Id, local.host, env)
      const own = addressesOf(server, networks)
      redirect.aim = { ports: [port], addresses: own }

      const enter = [...(process.getuid?.() === 0 ? [] : ['sudo', '-n']), ...inNetwork(site, { argv: [] }).argv]
      const listening = await relay.listen(enter, { hosts: own.slice(0, 1), port })
      // The relay's own connections come from this machine, whose address on a network is not always given as its gateway.
      const routes = await Promise.all(
        own.map((address) => local.host.exec({ argv: ['ip', '-o', 'route', 'get', address] })),
      )
      const ours = routes.flatMap(({ stdout }) => / src (\S+)/.exec(stdout)?.[1] ?? [])
      const rules = CLIENT_MATCHES.map((match): RedirectRule => ({ match, port, relay: listening }))
      const installed = await installTable(site, table, rules, relay, lifetime, clientSets(ends, ours))
      const stopFollowing = onNetworkChange(env, listed, async () =>
        refill(site, table, clientSets(clientsOf(dependency, server, networks, await listAll(), context), ours)),
      )
      const undo = () => stopFollowing().then(() => installed.undo())
      context.serving.add(server.Id)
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
        const kept = await context.restart(connected.map(({ Id }) => Id))
        const peers = connected.filter(({ Id }) => kept.includes(Id)).flatMap((one) => addressesOf(one, networks))
        const note = await resetOpen(
          site,
          peers.map((peer) => ss('-tK', peer)),
          name,
        )
        return {
          ...installed,
          undo,
          note,
          idle: `${client} never dialled ${formatEndpoint(dependency)}. Check the port, and that the probes make the service use it`,
        }
      } catch (error) {
        await undo()
        throw error
      }
    },
  }
  return redirect
}
