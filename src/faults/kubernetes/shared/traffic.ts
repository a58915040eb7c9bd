// The addresses that a NetworkChaos must match in order to hit the intended traffic, and no other.
import { ChaosError } from '../../../model/errors.js'
import { familyOf } from '../../../model/network.js'
import type { ClusterSite, Pod, Service } from '../../../model/target.js'

/** Formats a time in whole ms or us. Chaos Mesh's daemon compares it with "0ms" as text, so "0.5s" adds no delay. */
export const meshTime = (ms: number) => (Number.isInteger(ms) ? `${ms}ms` : `${Math.round(ms * 1000)}us`)

const selects = ({ selector }: Service, { labels }: Pod) =>
  Object.keys(selector).length > 0 && Object.entries(selector).every(([key, value]) => labels[key] === value)

/**
 * The ClusterIPs in front of the peers. Chaos Mesh matches packets inside the sending pod, before kube-proxy has put
 * a pod's address in place of the Service's.
 */
export async function clusterAddresses(site: ClusterSite, peers: Pod[]): Promise<string[]> {
  const addresses: string[] = []
  const wider: string[] = []
  for (const namespace of new Set(peers.map((pod) => pod.namespace))) {
    const [services, pods] = await Promise.all([site.services(namespace), site.find(namespace)])
    for (const service of services.filter(({ address }) => address)) {
      const behind = pods.filter((pod) => selects(service, pod))
      const hit = behind.filter((pod) => peers.some(({ uid }) => uid === pod.uid))
      if (hit.length > 0 && hit.length < behind.length) wider.push(service.name)
      else if (hit.length > 0) addresses.push(service.address ?? '')
    }
  }
  if (addresses.length > 0 || wider.length === 0) return addresses
  throw new ChaosError(
    `The peer is only some of the pods behind the Service ${wider.join(', ')}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,
    "Make the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.",
  )
}

async function addressesOf(site: ClusterSite, name: string): Promise<string[] | undefined> {
  const [, service, namespace] = /^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(name) ?? []
  if (namespace) {
    const found = (await site.services(namespace)).find((one) => one.name === service)
    return found && (found.address ? [found.address] : [])
  }
  const { stdout } = await site.host.exec({ argv: ['getent', 'ahostsv4', name] })
  return stdout.match(/^[\d.]+(?=\s)/gm) ?? undefined
}

/**
 * Returns each target, plus its IPv4 addresses as resolved from here. Chaos Mesh keeps only IPv4 addresses, and if it
 * is left with none it hits all of the pod's traffic.
 */
export async function resolvedTargets(site: ClusterSite, targets: string[]): Promise<string[]> {
  const resolve = async (target: string) => {
    const [, name = target, port = ''] = /^([^:]+)(:\d+)$/.exec(target) ?? []
    if (familyOf(name) === 4) return [target]
    const addresses = /^\w[\w.-]*$/.test(name) ? await addressesOf(site, name) : undefined
    if (addresses) return [target, ...addresses.map((address) => address + port)]
    throw new ChaosError(
      `The external target ${target} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,
      'Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.',
    )
  }
  return [...new Set((await Promise.all(targets.map(resolve))).flat())]
}
