// What the network faults have in common: their scope, and the choice of a mechanism.
import type * as z from 'zod'
import type { RelayEffect } from '../../../model/dependency.js'
import { ChaosError } from '../../../model/errors.js'
import type { FaultPlan, PlanContext } from '../../../model/fault.js'
import { familyOf, isVast, type Effect, type Scope } from '../../../model/network.js'
import { kubernetesName, selector, type MachineSite, type SiteKind } from '../../../model/target.js'
import { BadValue, keys, line, list, matching, oneOf, port, textAs } from '../../../schema/fields.js'
import { defineFault, EVERYWHERE, type FaultType, type Mistake, type Params } from '../../define.js'
import { planOnPods } from './pods.js'
import { describeRelayed, planRelayed, relayMistakes, relayShape, type Relayed } from './relayed.js'
import { hasNetem, resolveScope } from './scope.js'

// From this loss rate on, a packet is often lost several times in a row, so TCP's back-off delays recovery.
const HEAVY_LOSS = 0.5

const externalTarget = textAs('an address, a CIDR block or a host name', (text) => {
  const value = text.trim()
  if (familyOf(value) || (/^\w[\w.-]*$/.test(value) && /[a-z]/i.test(value))) return value
  throw new BadValue(`"${value}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)
})

const scopeShape = {
  ports: list(port, { min: 1, max: 50 })
    .optional()
    .describe('TCP and UDP ports, whether the target is client or server'),
  external_targets: list(externalTarget, { min: 1, max: 50 }).optional().describe('Addresses, CIDR blocks or names'),
  interface: matching('an interface name such as eth0', /^\w[\w.-]{0,14}$/)
    .optional()
    .describe(
      "Default: the route to the external targets, else `lo` and the default route's interface; in a container, every link that is up",
    ),
  direction: oneOf(['to', 'from', 'both'])
    .prefault('to')
    .describe('`from` and `both` are for partitions and Kubernetes'),
  peer: keys({ service: line.optional(), selector: selector.optional(), namespace: kubernetesName.optional() })
    .optional()
    .describe('On Kubernetes, the other side: its `service` or `selector`, and its `namespace`'),
}

type Shared = Params<typeof scopeShape> & Relayed

const scopeOf = (params: Shared): Scope => ({
  interfaces: params.interface ? [params.interface] : [],
  ports: [...new Set(params.ports)],
  addresses: params.external_targets ?? [],
})

function mistakesIn(params: Shared, { partition }: Effect, kind: SiteKind): Mistake[] {
  const { proxy, dependency, peer, direction, ports, external_targets } = params
  const pods = kind === 'kubernetes'
  const shapesInbound = direction !== 'to' && !partition
  const rules: [unknown, ...Mistake][] = [
    ...(['ports', 'external_targets', 'interface'] as const).map((key): [unknown, ...Mistake] => [
      (proxy ?? dependency) && params[key],
      key,
      `has no meaning beside \`${proxy ? 'proxy' : 'dependency'}\`, which touches only what is sent to it. Remove one of the two.`,
    ]),
    [peer && !pods, 'peer', 'is for Kubernetes targets. Use external_targets or ports.'],
    [peer && Boolean(peer.service) === Boolean(peer.selector), 'peer', 'needs either `service` or `selector`.'],
    [
      shapesInbound && !pods,
      'direction',
      'can only be `to` here: `from` and `both` are for partitions and Kubernetes.',
    ],
    [pods && ports, 'ports', 'is not available on Kubernetes, where Chaos Mesh cannot select by port. Use `peer`.'],
    [pods && shapesInbound && !peer, 'direction', `${direction} needs a \`peer\` on Kubernetes.`],
    [
      pods && shapesInbound && external_targets,
      'external_targets',
      `cannot be used with direction ${direction} on Kubernetes.`,
    ],
    [pods && partition?.action === 'reject', 'action', 'can only be `drop` on Kubernetes.'],
  ]
  const broken = rules.filter(([applies]) => applies).map(([, ...mistake]) => mistake)
  return [...broken, ...relayMistakes(params, kind)]
}

function assertUplinkSurvives(effect: Effect, { ports, addresses, interfaces }: Scope, uplinks: string[]): void {
  const cuts = effect.partition ?? effect.loss ?? effect.corrupt
  const unscoped = ports.length === 0 && (addresses.length === 0 || addresses.some(isVast))
  const hit = interfaces.filter((name) => uplinks.includes(name))
  if (!cuts || !unscoped || hit.length === 0) return
  throw new ChaosError(
    `This would cut the runner's uplink (${hit.join(', ')}), and with it the signal that cancels the job.`,
    'Scope the fault with `ports` or `external_targets`, or set `interface: lo`.',
    { verdict: 'blocked' },
  )
}

async function planOnMachine(
  effect: Effect,
  asked: Scope,
  { site, inWorkflow }: PlanContext<MachineSite>,
): Promise<FaultPlan> {
  const { scope, uplinks } = await resolveScope(site, asked)
  if (inWorkflow && site.kind === 'local') assertUplinkSurvives(effect, scope, uplinks)
  const using = async (tools: string[], mechanism: string, step: FaultPlan['steps'][number]) => {
    await site.host.need(tools, 'root')
    const interfaces = step.kind === 'redirect' ? ['lo'] : scope.interfaces
    return { mechanism, steps: [step], demand: { interfaces, aim: { ports: scope.ports, addresses: scope.addresses } } }
  }
  if (effect.partition) return using(['nft'], 'nftables', { kind: 'filter', scope, effect })
  const shaped = await using(['tc'], effect.rate ? 'htb' : 'netem', { kind: 'shape', scope, effect })
  if (effect.rate || (await hasNetem(site.host))) return shaped
  if (effect.loss) return using(['nft'], 'nftables', { kind: 'filter', scope, effect })
  // The redirect catches both loopback addresses, so it cannot serve a fault that is limited to certain addresses.
  const loopback = scope.interfaces.includes('lo') && scope.addresses.length === 0
  if (effect.latency && site.kind === 'local' && loopback && scope.ports.length > 0) {
    return using(['nft', 'ss'], 'relay behind an nftables redirect', {
      kind: 'redirect',
      ports: scope.ports,
      effect: { kind: 'latency', latency: effect.latency, jitter: effect.jitter ?? 0 },
    })
  }
  const other = effect.latency
    ? " Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or on a `dependency`."
    : ''
  throw new ChaosError(
    `The kernel of ${site.host.label} has no netem, which this fault needs.`,
    `Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${other}`,
  )
}

function whereTo({ ports, external_targets, peer, interface: device }: Shared): string {
  const others = [...(external_targets ?? []), peer?.service ?? peer?.selector ?? []].flat()
  return [
    others.length > 0 ? ` to ${others.join(', ')}` : '',
    ports ? ` on port ${ports.join(', ')}` : '',
    device ? ` on ${device}` : '',
  ].join('')
}

interface NetworkDefinition<Shape extends z.ZodRawShape> extends Pick<FaultType, 'use' | 'example' | 'strength'> {
  shape: Shape
  /** The equivalent effect for a relay, if a relay can inject this fault. */
  relayed?(params: Params<Shape> & Shared): RelayEffect
  effect(params: Params<Shape> & Shared): Effect
  summary(params: Params<Shape>): string
  mistakes?(params: Params<Shape>): Mistake[]
}

export function defineNetworkFault<Shape extends z.ZodRawShape>(definition: NetworkDefinition<Shape>): FaultType {
  const typed = (params: unknown) => params as Params<Shape> & Shared
  return defineFault({
    use: definition.use,
    example: definition.example,
    strength: definition.strength,
    evidence: 'packets matched',
    sites: EVERYWHERE,
    shape: { ...definition.shape, ...scopeShape, ...('relayed' in definition && relayShape) },
    mistakes(given, kind) {
      const params = typed(given)
      return [...mistakesIn(params, definition.effect(params), kind), ...(definition.mistakes?.(params) ?? [])]
    },
    describe(given) {
      const params = typed(given)
      const { peer } = params
      const { latency, jitter = 0 } = definition.effect(params)
      // In both directions, a request is delayed and so is its answer.
      const longest = latency && (latency + jitter) * (params.direction === 'both' ? 2 : 1)
      const summary = definition.summary(params)
      const relayed = describeRelayed(summary, params)
      if (relayed) return { ...relayed, demand: { ...relayed.demand, latency: longest } }
      const scope = scopeOf(params)
      const demand = {
        latency: longest,
        interfaces: scope.interfaces,
        namespaces: peer?.namespace ? [peer.namespace] : [],
        services: [peer?.service ?? [], scope.addresses.filter((address) => !familyOf(address))].flat(),
      }
      // List the peer as if it were an address, so that faults with different peers compare as different scopes.
      const compared = peer ? { ...scope, addresses: [...scope.addresses, JSON.stringify(peer)] } : scope
      return { summary: summary + whereTo(params), demand, scope: compared }
    },
    async plan(given, on) {
      const params = typed(given)
      const { site } = on
      const effect = definition.effect(params)
      const relayed = (params.proxy ?? params.dependency) !== undefined && definition.relayed?.(params)
      if (relayed) return planRelayed(params, relayed)
      const { direction, peer, interface: device, external_targets: externalTargets } = params
      const plan =
        site.kind === 'kubernetes'
          ? await planOnPods(effect, { direction, peer, device, externalTargets }, { ...on, site })
          : await planOnMachine(effect, scopeOf(params), { ...on, site })
      const dropsPackets = effect.partition?.action === 'drop' || (effect.loss ?? 0) >= HEAVY_LOSS
      return { ...plan, traits: { dropsPackets } }
    },
  })
}
