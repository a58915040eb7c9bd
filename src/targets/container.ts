import type { Command, Host } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { ChaosError } from '../model/errors.js'
import { suggest } from '../schema/fields.js'
import type { ContainerSite, Usage } from '../model/target.js'
import { cgroupFolders, containerResources } from './resources.js'

interface Inspected {
  Id: string
  Name: string
  State: { Pid: number; StartedAt: string }
  Config: { Labels?: Record<string, string> | null }
  HostConfig: { NetworkMode: string; AutoRemove: boolean }
  NetworkSettings: {
    Networks?: Record<string, { Aliases?: string[] | null; IPAddress: string; GlobalIPv6Address: string }> | null
  }
}

const networksOf = (container: Inspected) => Object.entries(container.NetworkSettings.Networks ?? {})

/** A runner makes each `services:` key an alias on the job's network. */
function namesOf(container: Inspected): string[] {
  const service = container.Config.Labels?.['com.docker.compose.service'] ?? []
  const aliases = networksOf(container).flatMap(([, network]) => network.Aliases ?? [])
  const names = [container.Name.slice(1), service, aliases].flat()
  return [...new Set(names)].filter((name) => name !== container.Id.slice(0, 12))
}

function neighboursOf(container: Inspected, all: Inspected[]): Map<string, string[]> {
  const own = networksOf(container).map(([name]) => name)
  const neighbours = new Map<string, string[]>()
  for (const other of all) {
    const shared = networksOf(other).filter(([name]) => own.includes(name))
    const addresses = shared.flatMap(([, network]) => [network.IPAddress, network.GlobalIPv6Address]).filter(Boolean)
    for (const name of namesOf(other)) neighbours.set(name, [...(neighbours.get(name) ?? []), ...addresses])
  }
  return neighbours
}

function only(wanted: string, all: Inspected[]): Inspected {
  const named = all.filter((container) => namesOf(container).includes(wanted))
  // Words such as "db" and "cafe" are also hexadecimal, and must not hit a container by chance.
  const matches = named.length > 0 || wanted.length < 6 ? named : all.filter(({ Id }) => Id.startsWith(wanted))
  const [container] = matches
  if (!container) {
    const hint = `Start it before the experiment, and name it as \`docker ps\` does.${suggest(wanted, all.flatMap(namesOf))}`
    throw new ChaosError(`No running container is called "${wanted}".`, hint)
  }
  if (matches.length === 1) return container
  const listed = matches.map(({ Name, Id }) => `${Name.slice(1)} (${Id.slice(0, 12)})`).join(', ')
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

/** A cgroup's count of OOM kills goes when the container exits, which is when it matters. Docker remembers them. */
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

export async function findContainer(wanted: string, host: Host, env: Variables): Promise<ContainerSite> {
  // Spelt out, so that a later sweep talks to the same daemon.
  const daemon = ['DOCKER_HOST', 'DOCKER_CONTEXT'].flatMap((name) => (env[name] ? [`${name}=${env[name]}`] : []))
  const docker = (...args: string[]): Command => ({
    argv: [...(daemon.length > 0 ? ['env', ...daemon] : []), 'docker', ...args],
    as: 'docker',
  })
  await host.need(['docker'], 'docker')
  const ids = (await host.read(docker('ps', '--quiet', '--no-trunc'))).match(/\S+/g) ?? []
  // Not `read`: another container may have exited since it was listed.
  const inspected = ids.length > 0 ? (await host.exec(docker('inspect', ...ids))).stdout.trim() : ''
  const all = JSON.parse(inspected || '[]') as Inspected[]
  const container = only(wanted, all)
  const { Id: id, State, HostConfig } = container
  const label = `container ${container.Name.slice(1)}`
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
    host,
    id,
    pid: State.Pid,
    startedAt: State.StartedAt,
    autoRemove: HostConfig.AutoRemove,
    hostNetwork: HostConfig.NetworkMode === 'host',
    cgroups,
    neighbours: neighboursOf(container, all),
    docker,
    capacity: () => resources.capacity(),
    usage: acrossRestarts(resources, (since) => countOomEvents(host, docker, id, since)),
  }
}
