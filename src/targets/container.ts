import type { Command, Host } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import type { ContainerSite, Usage } from '../model/target.js'
import { suggest } from '../schema/fields.js'
import {
  composeLabel,
  dockerIn,
  inProject,
  isOriginalOf,
  listContainers,
  membersOf,
  nameOf,
  namesOf,
  networksOf,
  randomPortsOf,
  replicaName,
  type Inspected,
} from './docker.js'
import { LeftBehind } from './host.js'
import { cgroupFolders, containerResources } from './resources.js'

function neighboursOf(container: Inspected, all: Inspected[]): Map<string, string[]> {
  const networks = networksOf(container).map(([name]) => name)
  const neighbours = new Map<string, string[]>()
  for (const other of all) {
    const shared = networksOf(other).filter(([name]) => networks.includes(name))
    const addresses = shared.flatMap(([, network]) => [network.IPAddress, network.GlobalIPv6Address]).filter(Boolean)
    for (const name of namesOf(other)) neighbours.set(name, [...(neighbours.get(name) ?? []), ...addresses])
  }
  return neighbours
}

function projectOf(container: Inspected, all: Inspected[]): ContainerSite['project'] {
  const project = composeLabel(container, 'project')
  return membersOf(project === undefined ? [container] : all.filter((one) => composeLabel(one, 'project') === project))
}

/**
 * The containers with that name, preferring those of `project`, since other projects may use the same service names. If
 * `project` is a run's copy, the containers of its original never match.
 */
export function containersNamed(wanted: string, all: Inspected[], project: string | undefined): Inspected[] {
  const named = all.filter((one) => namesOf(one).includes(wanted) && !isOriginalOf(project ?? '', one))
  const ofProject = named.filter((one) => project !== undefined && composeLabel(one, 'project') === project)
  if (ofProject.length > 0) return ofProject
  // A name such as api-1 is only our alias for a replica, so a container that really has that name wins.
  const direct = named.filter((one) => replicaName(one) !== wanted || nameOf(one) === wanted)
  return direct.length > 0 ? direct : named
}

function only(wanted: string, all: Inspected[], project: string | undefined): Inspected {
  const named = containersNamed(wanted, all, project)
  // Words such as "db" and "cafe" are also hexadecimal, and must not hit a container by chance.
  const found = named.length > 0 || wanted.length < 6 ? named : all.filter(({ Id }) => Id.startsWith(wanted))
  const matches = found.filter(({ State }) => State.Running)
  const [container] = matches
  if (!container) {
    const hint = `Start it before the experiment, and name it as \`docker ps\` does.${suggest(wanted, all.flatMap(namesOf))}`
    throw new ChaosError(`No running container is called "${wanted}".`, hint)
  }
  if (matches.length === 1) return container
  const listed = matches.map((one) => `${nameOf(one)} (${one.Id.slice(0, 12)})`).join(', ')
  throw new ChaosError(
    `The container "${wanted}" is ambiguous: it matches ${listed}.`,
    'Name one of them, or give its id.',
  )
}

async function countOomEvents(host: Host, docker: ContainerSite['docker'], id: string, since: number) {
  const span = [`--since=${(since / 1000).toFixed(3)}`, `--until=${(Date.now() / 1000).toFixed(3)}`]
  const events = await host.read(docker('events', ...span, `--filter=container=${id}`, '--filter=event=oom'))
  return events.match(/.+/g)?.length ?? 0
}

/** Keeps counting OOM kills after the container exits, from Docker's events: the cgroup's counter is lost on exit. */
function acrossRestarts(
  resources: ReturnType<typeof containerResources>,
  oomEvents: (since: number) => Promise<number>,
) {
  let last = { at: Date.now(), oomKills: 0 }
  let most = 0
  return async (): Promise<Usage> => {
    const at = Date.now()
    const { replaced, ...usage } = await resources.usage()
    if (!replaced && !Number.isNaN(usage.oomKills)) {
      last = { at, oomKills: usage.oomKills }
      return usage
    }
    most = Math.max(most, last.oomKills + (await oomEvents(last.at)))
    return { ...usage, oomKills: most }
  }
}

/** Wraps a host so that a command that fails because the container has stopped gives an error that says so. */
function withStoppedContainerErrors(host: Host, label: string, pid: number): Host {
  async function explain(error: Error): Promise<never> {
    if ((await host.exec({ argv: ['test', '-e', `/proc/${pid}/cgroup`] })).status === 0) throw error
    const message = `${label} stopped or restarted, and what was put into it went with it`
    const hint = 'Find out why in its log. To keep a network fault through a restart, put it on the other container.'
    throw new ChaosError(`The ${message}.`, hint, { verdict: 'inconclusive' })
  }
  const inside = ({ argv }: Command) => argv.some((word) => word.includes(`/proc/${pid}/`))
  return {
    label: host.label,
    exec: (command) => host.exec(command),
    need: (tools, as) => host.need(tools, as),
    read: (command) =>
      host.read(command).catch((error: Error) => (inside(command) ? explain(error) : Promise.reject(error))),
    hold: (change, lifetime) =>
      host
        .hold(change, lifetime)
        .catch((error: Error) =>
          change.run.some(inside) && !(error instanceof LeftBehind) ? explain(error) : Promise.reject(error),
        ),
  }
}

export async function findContainer(wanted: string, host: Host, env: Variables): Promise<ContainerSite> {
  const docker = dockerIn(env)
  await host.need(['docker'], 'docker')
  const all = await listContainers(host, docker)
  const project = env.COMPOSE_PROJECT_NAME
  // Include our project's exited containers, so that their names do not match another project's running ones.
  const ended = project ? await listContainers(host, docker, '--filter=status=exited', inProject(project)) : []
  const container = only(wanted, [...all, ...ended], project)
  const { Id: id, State, HostConfig } = container
  const label = `container ${nameOf(container)}`
  const membership = (await host.exec({ argv: ['cat', `/proc/${State.Pid}/cgroup`] })).stdout
  if (!membership.includes(id)) {
    const hint = 'Run chaos-action on the Linux machine that runs the Docker daemon, outside any container.'
    throw new ChaosError(`The processes of ${label} cannot be seen from here.`, hint)
  }
  const cgroups = cgroupFolders(membership)
  const resources = containerResources(host, State.Pid, cgroups)
  return {
    kind: 'container',
    label,
    locks: [`${label} (${id.slice(0, 12)})`],
    names: namesOf(container),
    host: withStoppedContainerErrors(host, label, State.Pid),
    id,
    pid: State.Pid,
    startedAt: State.StartedAt,
    autoRemove: HostConfig.AutoRemove,
    randomPorts: randomPortsOf(container),
    hostNetwork: HostConfig.NetworkMode === 'host',
    cgroups,
    neighbours: neighboursOf(container, all),
    project: projectOf(container, all),
    docker,
    capacity: () => resources.capacity(),
    usage: acrossRestarts(resources, (since) => countOomEvents(host, docker, id, since)),
  }
}
