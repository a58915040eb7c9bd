import { hostname, networkInterfaces } from 'node:os'
import { contains, isLoopback } from '../model/network.js'

const CONTAINER_BRIDGE = /^(docker|br-|podman)/

/** Whether a host means the machine that dials it. */
export const isSelf = (host: string) =>
  isLoopback(host) || ['0.0.0.0', '::'].includes(host) || host.endsWith('.localhost')

/** Whether a host or a block, as it is written, names this machine. No name is looked up. */
export function isOwnAddress(host: string): boolean {
  const own = Object.values(networkInterfaces()).flatMap((links = []) => links)
  return isSelf(host) || host === hostname().toLowerCase() || own.some(({ address }) => contains(host, address))
}

/** The same, or one of its containers. */
export function isThisMachine(host: string): boolean {
  const bridges = Object.entries(networkInterfaces()).flatMap(([name, links = []]) =>
    CONTAINER_BRIDGE.test(name) ? links : [],
  )
  return isOwnAddress(host) || bridges.some(({ cidr }) => cidr !== null && contains(cidr, host))
}
