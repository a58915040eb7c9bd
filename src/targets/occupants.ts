// What runs behind a pid, a port or an address, so that the policy protects a service however a fault picks it.
import { posix } from 'node:path'
import type { Variables } from '../model/environment.js'
import type { Aim } from '../model/fault.js'
import { contains, isVast } from '../model/network.js'
import type { MachineSite } from '../model/target.js'
import { listening, listeningAt, processTable } from '../runtime/processes.js'
import { isOwnAddress, isSelf } from '../runtime/this-machine.js'
import { dockerIn, listContainers, namesOf, networksOf, publishes, type Inspected } from './docker.js'

const FORWARDERS = ['docker-proxy', 'rootlesskit', 'rootlessport']

const asFor = (site: MachineSite) => (site.kind === 'container' ? 'root' : undefined)

async function procFile(site: MachineSite, pid: number | 'self', name: string): Promise<string> {
  return (await site.host.exec({ argv: ['head', '-c', '4096', `/proc/${pid}/${name}`], as: asFor(site) })).stdout
}

/** The program and its script, as in `node payment.js`. Later words are settings, and may be secrets. */
const programIn = (commandLine: string) =>
  commandLine
    .split(/[\0\s]+/)
    .filter((word) => word && !word.startsWith('-'))
    .slice(0, 2)
    .map((word) => posix.basename(word))
    .filter((word) => /^[\w.@-]{1,64}$/.test(word))

/** The systemd unit and container of a process, from its cgroups. Any that we are in too do not identify it. */
function groupsIn(cgroups: string, ourCgroups: string) {
  const foreign = (pattern: RegExp) => [...new Set(cgroups.match(pattern))].filter((name) => !ourCgroups.includes(name))
  return { units: foreign(/[^/\n]+\.service$/gm), containers: foreign(/[\da-f]{64}/g) }
}

/** Each container whose traffic the ports and addresses match. */
async function reached(site: MachineSite, aim: Aim, all: Inspected[]): Promise<Inspected[]> {
  const { ports = [], addresses = [] } = aim
  const blocks = addresses.filter((address) => !isVast(address) && !isSelf(address))
  const siteContainer = site.kind === 'container' ? all.find(({ Id }) => Id === site.id) : undefined
  const networks = siteContainer ? networksOf(siteContainer).map(([name]) => name) : []
  const isNear = (container: Inspected) =>
    networksOf(container).some(([name, { IPAddress, GlobalIPv6Address }]) =>
      blocks.length > 0
        ? blocks.some((block) => contains(block, IPAddress) || contains(block, GlobalIPv6Address))
        : ports.length > 0 && networks.includes(name),
    )
  const found = all.filter(
    (container) => !siteContainer && blocks.length === 0 && aim.ports && publishes(container, ports),
  )
  for (const container of all.filter(isNear)) {
    const listeners = await Promise.all(ports.map((port) => listening(site, port, 'root', container.State.Pid)))
    if (ports.length === 0 || listeners.flat().length > 0) found.push(container)
  }
  return found
}

/** The names of the processes, units and containers that a fault hits. Throws if it cannot tell. */
export async function occupantsOf(site: MachineSite, aim: Aim, env: Variables): Promise<string[]> {
  const { pids = [], ports = [], addresses = [], sockets = [] } = aim
  const isHere = (host: string) =>
    isSelf(host) || isVast(host) || (site.kind === 'local' ? isOwnAddress(host) : site.names.includes(host))
  const elsewhere = addresses.length > 0 && !addresses.some(isHere)
  // A network fault that names no port hits every listener.
  const reachedPorts = aim.ports?.length === 0 ? [undefined] : ports
  const listeners = await Promise.all((elsewhere ? [] : reachedPorts).map((port) => listening(site, port, asFor(site))))
  listeners.push(...(await Promise.all(sockets.map((path) => listeningAt(site, path, asFor(site))))))
  const chosen = [...new Set([...pids, ...listeners.flat(), ...(site.kind === 'container' ? [site.pid] : [])])]
  const { all: processes, ancestors } = await processTable(site, asFor(site))
  const ourCgroups = await procFile(site, 'self', 'cgroup')
  const groups = await Promise.all(chosen.map(async (pid) => groupsIn(await procFile(site, pid, 'cgroup'), ourCgroups)))
  const ids = groups.flatMap(({ containers }) => containers)

  // Docker may be absent or closed to us. That matters only when a container is known to be involved.
  const forwarded = processes.some(({ pid, name }) => chosen.includes(pid) && FORWARDERS.includes(name))
  const running =
    ids.length === 0 && !aim.ports
      ? []
      : await listContainers(site.host, dockerIn(env)).catch((error: Error) =>
          forwarded || ids.length > 0 ? Promise.reject(error) : [],
        )
  const containers = [...running.filter(({ Id }) => ids.includes(Id)), ...(await reached(site, aim, running))]
  const heads = [...new Set([...chosen, ...containers.map(({ State }) => State.Pid)])]
  const family = processes.filter(({ pid }) => [pid, ...ancestors(pid)].some((ancestor) => heads.includes(ancestor)))
  const commandLines = await Promise.all(heads.map((pid) => procFile(site, pid, 'cmdline')))
  return [
    ...containers.flatMap(namesOf),
    ...family.map(({ name }) => name),
    ...commandLines.flatMap(programIn),
    ...groups.flatMap(({ units }) => units),
  ]
}
