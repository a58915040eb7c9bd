// A network fault as a NetworkChaos.
import { ChaosError } from '../model/errors.js'
import type { FaultPlan, PlanContext } from '../model/fault.js'
import type { Direction, Effect } from '../model/network.js'
import type { ClusterSite } from '../model/target.js'
import { DEFAULT_DEVICE, exactly, onPods } from './kubernetes/shared/resource.js'

interface Reach {
  direction: Direction
  device?: string
  externalTargets?: string[]
  peer?: { service?: string; selector?: string; namespace?: string }
}

// Chaos Mesh takes percentages as bare strings, and durations as Go writes them.
const percent = (share: number) => String(Number((share * 100).toFixed(6)))
const time = (ms: number) => (Number.isInteger(ms) ? `${ms}ms` : `${Math.round(ms * 1000)}us`)

function action({ latency, jitter = 0, loss, corrupt, duplicate, rate }: Effect): Record<string, unknown> {
  if (latency) return { action: 'delay', delay: { latency: time(latency), jitter: time(jitter) } }
  if (loss) return { action: 'loss', loss: { loss: percent(loss) } }
  if (corrupt) return { action: 'corrupt', corrupt: { corrupt: percent(corrupt) } }
  if (duplicate) return { action: 'duplicate', duplicate: { duplicate: percent(duplicate) } }
  if (!rate) return { action: 'partition' }
  // To Chaos Mesh, "bps" means bytes. The bucket holds 10 ms of traffic, and the queue a second's.
  const buffer = Math.max(10_000, Math.round(rate / 800))
  return { action: 'bandwidth', bandwidth: { rate: `${rate}bit`, buffer, limit: Math.min(2 ** 31 - 1, buffer * 100) } }
}

export async function planOnPods(
  effect: Effect,
  { peer, ...reach }: Reach,
  on: PlanContext<ClusterSite>,
): Promise<FaultPlan> {
  const spec = { ...action(effect), ...reach }
  const interfaces = [reach.device ?? DEFAULT_DEVICE]
  if (!peer) return { ...onPods('NetworkChaos', spec, on), demand: { interfaces } }
  const namespace = peer.namespace ?? on.site.namespace
  const selector = peer.selector ?? `app=${peer.service}`
  const peers = await on.site.find(namespace, selector)
  if (peers.length === 0) {
    throw new ChaosError(`No pod matches the peer ${selector} in the namespace ${namespace}.`, 'Correct `peer`.')
  }
  const between = { ...spec, target: exactly(peers) }
  if (reach.direction === 'to' || effect.partition)
    return { ...onPods('NetworkChaos', between, on), demand: { interfaces, peers } }
  // Traffic from the peers is shaped inside their pods, which makes them targets too.
  return {
    ...onPods('NetworkChaos', { ...between, targetDevice: reach.device }, on, peers),
    demand: { interfaces, pods: { candidates: peers, most: peers.length } },
  }
}
