// What containers are connected to, as /proc shows it to any user.
import { readFile } from 'node:fs/promises'
import { isLoopback } from '../../model/network.js'
import { socketsBeside, socketsOf } from '../../runtime/sockets.js'
import { namedUnixSockets } from '../../sandbox/listeners.js'
import { isSystemSocket } from '../../sandbox/system-sockets.js'
import type { Endpoint } from '../../schema/fields.js'

/** A container of the service with a network of its own. */
export interface Watched {
  id: string
  pid: number
  addresses: string[]
  /** Set if other containers share its network: the ports behind the probes, which are no dependency's. */
  shares?: number[]
}

export interface ContainerDial extends Endpoint {
  from: Watched
}

export const isWithin = ({ addresses }: Watched, host: string) => isLoopback(host) || addresses.includes(host)

export class SocketTables {
  /** Where our relays have listened. The rows of their connections outlast them. */
  private readonly relayPorts = new Set<string>()

  /** The TCP connections that are open, or were closed in the last minute. Only one end keeps those, so both are read. */
  async dialsOf(containers: Watched[]): Promise<ContainerDial[]> {
    const networks = await Promise.all(containers.map((container) => this.networkOf(container)))
    return networks.flatMap((network) =>
      network.connections.flatMap(({ local, remote }) => {
        const peer = [network, ...networks].find(({ container }) => isWithin(container, remote.host))
        if (network.ports.includes(local.port)) return peer ? { ...local, from: peer.container } : []
        return !peer || peer.ports.includes(remote.port) ? { ...remote, from: network.container } : []
      }),
    )
  }

  private async networkOf(container: Watched) {
    const sockets = await socketsBeside(container.pid, { closedToo: true })
    const listeners = sockets.filter(({ listens }) => listens)
    const ours = socketsOf(process.pid) ?? []
    const keyOf = ({ port }: Endpoint) => `${container.pid} ${port}`
    for (const { inode, local } of listeners) if (ours.includes(inode)) this.relayPorts.add(keyOf(local))
    const connections = sockets.filter(({ listens, local }) => !listens && !this.relayPorts.has(keyOf(local)))
    return { container, connections, ports: listeners.map(({ local }) => local.port) }
  }
}

const unixSocketsOf = async (pid: number | 'self') =>
  namedUnixSockets(await readFile(`/proc/${pid}/net/unix`, 'utf8').catch(() => ''))

/** Those that it is connected to and does not serve. The server's end of a connection is listed in the client's network. */
export async function unixDialsOf(from: Watched): Promise<ContainerDial[]> {
  const sockets = await unixSocketsOf(from.pid)
  const served = sockets.filter(({ listens }) => listens).map(({ host }) => host)
  const paths = new Set(sockets.map(({ host }) => host))
  return [...paths]
    .filter((host) => !served.includes(host) && !isSystemSocket(host))
    .map((host) => ({ host, port: 0, from }))
}

export const servesUnixSocket = async (pid: number | 'self', path: string) =>
  (await unixSocketsOf(pid)).some(({ host, listens }) => listens && host === path)
