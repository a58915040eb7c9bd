import { hostname, networkInterfaces } from 'node:os'
import type { Variables } from '../model/environment.js'
import { contains, isLoopback } from '../model/network.js'

const CONTAINER_BRIDGE = /^(docker|br-|podman)/

/** Whether a host means the machine that dials it. */
export const isSelf = (host: string) =>
  isLoopback(host) || ['0.0.0.0', '::'].includes(host) || host.endsWith('.localhost')

/** Whether a host is one of the names for the same server on loopback. 127.0.0.2 may be another. */
export const isLocalhost = (host: string) => /^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(host)

/** In a job with `container:`, the runner puts the job's `services:` on the same network as the job. */
export function isJobService(host: string, env: Variables): boolean {
  if (!env.GITHUB_WORKSPACE?.startsWith('/__w/')) return false
  return Object.values(networkInterfaces()).some((links = []) => links.some(({ cidr }) => cidr && contains(cidr, host)))
}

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
