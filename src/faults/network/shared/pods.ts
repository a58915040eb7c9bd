// A network fault as a NetworkChaos.
import { ChaosError } from '../../../model/errors.js'
import type { FaultPlan, PlanContext } from '../../../model/fault.js'
import type { Direction, Effect } from '../../../model/network.js'
import type { ClusterSite, Pod } from '../../../model/target.js'
import { DEFAULT_DEVICE, exactly, onPods } from '../../kubernetes/shared/resource.js'
import { clusterAddresses, meshTime, resolvedTargets } from '../../kubernetes/shared/traffic.js'

interface Traffic {
  direction: Direction
  device?: string
  externalTargets?: string[]
  peer?: { service?: string; selector?: string; namespace?: string }
}

// Chaos Mesh takes percentages as bare strings.
const percent = (share: number) => String(Number((share * 100).toFixed(6)))

function action({ latency, jitter = 0, loss, corrupt, duplicate, rate }: Effect): Record<string, unknown> {
  if (latency) return { action: 'delay', delay: { latency: meshTime(latency), jitter: meshTime(jitter) } }
  if (loss) return { action: 'loss', loss: { loss: percent(loss) } }
  if (corrupt) return { action: 'corrupt', corrupt: { corrupt: percent(corrupt) } }
  if (duplicate) return { action: 'duplicate', duplicate: { duplicate: percent(duplicate) } }
  if (!rate) return { action: 'partition' }
  // To Chaos Mesh, "bps" means bytes, so we say "bit". `buffer` holds 10 ms of traffic, and `limit` one second.
  const buffer = Math.max(10_000, Math.round(rate / 800))
  return { action: 'bandwidth', bandwidth: { rate: `${rate}bit`, buffer, limit: Math.min(2 ** 31 - 1, buffer * 100) } }
}

async function findPeers(site: ClusterSite, peer: NonNullable<Traffic['peer']>): Promise<Pod[]> {
  const namespace = peer.namespace ?? site.namespace
  const selector = peer.selector ?? `app=${peer.service}`
  let peers = await site.find(namespace, selector)
  if (peers.length === 0 && peer.service) {
    const service = (await site.services(namespace)).find(({ name }) => name === peer.service)
    const labels = Object.entries(service?.selector ?? {})
    if (labels.length > 0) peers = await site.find(namespace, labels.map((label) => label.join('=')).join())
  }
  if (peers.length > 0) return peers
  throw new ChaosError(`No pod matches the peer ${selector} in the namespace ${namespace}.`, 'Correct `peer`.')
}

export async function planOnPods(
  effect: Effect,
  { peer, direction, device, externalTargets = [] }: Traffic,
  on: PlanContext<ClusterSite>,
): Promise<FaultPlan> {
  const interfaces = [device ?? DEFAULT_DEVICE]
  const outside = await resolvedTargets(on.site, externalTargets)
  const peers = peer ? await findPeers(on.site, peer) : []
  const spec = { ...action(effect), direction, device, ...(peer && { target: exactly(peers) }) }
  const including = (targets: string[]) => (targets.length > 0 ? { externalTargets: targets } : {})
  if (direction === 'to' || effect.partition) {
    const targets = [...outside, ...(await clusterAddresses(on.site, peers))]
    return { ...onPods('NetworkChaos', { ...spec, ...including(targets) }, on), demand: { interfaces, peers } }
  }
  // Traffic from the peers is shaped inside their pods, which makes them targets too.
  const demand = { interfaces, pods: { candidates: peers, most: peers.length } }
  const services = direction === 'both' ? await clusterAddresses(on.site, peers) : []
  const inboundSpec = { ...spec, targetDevice: device }
  if (services.length === 0) return { ...onPods('NetworkChaos', inboundSpec, on, peers), demand }
  // Chaos Mesh takes addresses only for the direction `to`, so each direction needs a resource of its own.
  const there = onPods('NetworkChaos', { ...spec, direction: 'to', ...including(services) }, on)
  const back = onPods('NetworkChaos', { ...inboundSpec, direction: 'from' }, { ...on, tag: `${on.tag}-from` }, peers)
  return { ...there, steps: [...there.steps, ...back.steps], demand }
}
