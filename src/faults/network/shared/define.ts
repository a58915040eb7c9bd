// What the network faults have in common: their scope, and the choice of a mechanism.
import type * as z from 'zod'
import { ChaosError } from '../../../model/errors.js'
import type { FaultPlan, PlanContext } from '../../../model/fault.js'
import { BadValue, endpoint, keys, line, list, matching, oneOf, parseEndpoint, port, textAs } from '../../../schema/fields.js'
import { familyOf, isLoopback, isVast, type Effect, type Scope } from '../../../model/network.js'
import type { RelayStep } from '../../../model/step.js'
import { kubernetesName, selector, type MachineSite, type SiteKind } from '../../../model/target.js'
import { defineFault, EVERYWHERE, type FaultType, type Mistake, type Params } from '../../define.js'
import { planOnPods } from '../../network-mesh.js'
import { hasNetem, resolveScope } from './scope.js'

const externalTarget = textAs('an address, a CIDR block or a host name', (text) => {
  const value = text.trim()
  if (familyOf(value) || (/^\w[\w.-]*$/.test(value) && /[a-z]/i.test(value))) return value
  throw new BadValue(`"${value}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)
})

const listenAddress = textAs('a port, or address:port', (value): RelayStep['listen'] =>
  /^\s*\d+\s*$/.test(value) ? { port: parseEndpoint(`localhost:${value.trim()}`).port } : parseEndpoint(value),
)

export const proxySchema = keys({ listen: listenAddress, upstream: endpoint }).describe(
  'Use a relay in this process, which needs no root: point the application at `listen`, and name the real `upstream`',
)

export function proxyMistakes({ listen, upstream }: z.output<typeof proxySchema>, kind: SiteKind): Mistake[] {
  if (kind !== 'local')
    return [['proxy', 'runs on this machine, so the target cannot have hosts, container or kubernetes.']]
  const anywhere = ['localhost', '0.0.0.0', '::']
  const { host = 'localhost' } = listen
  const loops =
    listen.port === upstream.port &&
    (host === upstream.host ||
      anywhere.includes(upstream.host) ||
      (anywhere.includes(host) && isLoopback(upstream.host)))
  return loops ? [['proxy', 'would relay to itself: `listen` needs a port of its own.']] : []
}

const scopeShape = {
  ports: list(port, { min: 1, max: 50 })
    .optional()
    .describe('TCP and UDP ports, whether the target is client or server'),
  external_targets: list(externalTarget, { min: 1, max: 50 }).optional().describe('Addresses, CIDR blocks or names'),
  interface: matching('an interface name such as eth0', /^\w[\w.-]{0,14}$/)
    .optional()
    .describe("Default: the route to the external targets, else `lo` and the default route's interface"),
  direction: oneOf(['to', 'from', 'both'])
    .prefault('to')
    .describe('`from` and `both` are for partitions and Kubernetes'),
  peer: keys({ service: line.optional(), selector: selector.optional(), namespace: kubernetesName.optional() })
    .optional()
    .describe('On Kubernetes, the other side: its `service` or `selector`, and its `namespace`'),
}

type Shared = Params<typeof scopeShape> & { proxy?: z.output<typeof proxySchema> }

const scopeOf = (params: Shared): Scope => ({
  interfaces: params.interface ? [params.interface] : [],
  ports: [...new Set(params.ports)],
  addresses: params.external_targets ?? [],
})

function mistakesIn(params: Shared, { partition }: Effect, kind: SiteKind): Mistake[] {
  const { proxy, peer, direction, ports, external_targets } = params
  const pods = kind === 'kubernetes'
  const turned = direction !== 'to' && !partition
  const rules: [unknown, ...Mistake][] = [
    ...(['ports', 'external_targets', 'interface'] as const).map((key): [unknown, ...Mistake] => [
      proxy && params[key],
      key,
      'has no meaning beside `proxy`, which touches only what is sent to it. Remove one of the two.',
    ]),
    [peer && !pods, 'peer', 'is for Kubernetes targets. Use external_targets or ports.'],
    [peer && Boolean(peer.service) === Boolean(peer.selector), 'peer', 'needs either `service` or `selector`.'],
    [turned && !pods, 'direction', 'can only be `to` here: `from` and `both` are for partitions and Kubernetes.'],
    [pods && ports, 'ports', 'is not available on Kubernetes, where Chaos Mesh cannot select by port. Use `peer`.'],
    [pods && turned && !peer, 'direction', `${direction} needs a \`peer\` on Kubernetes.`],
    [
      pods && turned && external_targets,
      'external_targets',
      `cannot be used with direction ${direction} on Kubernetes.`,
    ],
    [pods && partition?.action === 'reject', 'action', 'can only be `drop` on Kubernetes.'],
  ]
  const broken = rules.filter(([applies]) => applies).map(([, ...mistake]) => mistake)
  return [...broken, ...(proxy ? proxyMistakes(proxy, kind) : [])]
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
    return { mechanism, steps: [step], demand: { interfaces: step.kind === 'redirect' ? ['lo'] : scope.interfaces } }
  }
  if (effect.partition) return using(['nft'], 'nftables', { kind: 'filter', scope, effect })
  const shaped = await using(['tc'], effect.rate ? 'htb' : 'netem', { kind: 'shape', scope, effect })
  if (effect.rate || (await hasNetem(site.host))) return shaped
  if (effect.loss) return using(['nft'], 'nftables', { kind: 'filter', scope, effect })
  // The redirect takes both loopback addresses, so it cannot keep to a narrower scope.
  const loopback = scope.interfaces.includes('lo') && scope.addresses.length === 0
  if (effect.latency && site.kind === 'local' && loopback && scope.ports.length > 0) {
    return using(['nft', 'ss'], 'relay behind an nftables redirect', { kind: 'redirect', ports: scope.ports, effect })
  }
  const other = effect.latency
    ? " Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or through `proxy`."
    : ''
  throw new ChaosError(
    `The kernel of ${site.host.label} has no netem, which this fault needs.`,
    `Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${other}`,
  )
}

function whereTo({ proxy, ports, external_targets, peer, interface: device }: Shared): string {
  if (proxy) return ` through port ${proxy.listen.port}`
  const others = [...(external_targets ?? []), peer?.service ?? peer?.selector ?? []].flat()
  return [
    others.length > 0 ? ` to ${others.join(', ')}` : '',
    ports ? ` on port ${ports.join(', ')}` : '',
    device ? ` on ${device}` : '',
  ].join('')
}

interface NetworkDefinition<Shape extends z.ZodRawShape> extends Pick<FaultType, 'use' | 'example'> {
  shape: Shape
  /** The relay can do it too. */
  relays?: true
  effect(params: Params<Shape> & Shared): Effect
  summary(params: Params<Shape>): string
  mistakes?(params: Params<Shape>): Mistake[]
}

export function defineNetworkFault<Shape extends z.ZodRawShape>(definition: NetworkDefinition<Shape>): FaultType {
  const typed = (params: unknown) => params as Params<Shape> & Shared
  return defineFault({
    use: definition.use,
    example: definition.example,
    evidence: 'packets matched',
    sites: EVERYWHERE,
    shape: { ...definition.shape, ...scopeShape, ...(definition.relays && { proxy: proxySchema.optional() }) },
    mistakes(given, kind) {
      const params = typed(given)
      return [...mistakesIn(params, definition.effect(params), kind), ...(definition.mistakes?.(params) ?? [])]
    },
    describe(given) {
      const params = typed(given)
      const { proxy, peer } = params
      const { latency, jitter = 0 } = definition.effect(params)
      const scope = scopeOf(params)
      const demand = {
        latency: latency && latency + jitter,
        interfaces: scope.interfaces,
        namespaces: peer?.namespace ? [peer.namespace] : [],
        services: peer?.service ? [peer.service] : [],
      }
      // A peer takes the place of addresses when scopes are compared.
      const compared = peer ? { ...scope, addresses: [...scope.addresses, JSON.stringify(peer)] } : scope
      return {
        summary: definition.summary(params) + whereTo(params),
        demand,
        ...(proxy ? { proxy } : { scope: compared }),
      }
    },
    plan(given, on) {
      const params = typed(given)
      const { site } = on
      const effect = definition.effect(params)
      if (params.proxy) return { mechanism: 'proxy', steps: [{ kind: 'relay', ...params.proxy, effect }] }
      if (site.kind !== 'kubernetes') return planOnMachine(effect, scopeOf(params), { ...on, site })
      const { direction, peer, interface: device, external_targets: externalTargets } = params
      return planOnPods(effect, { direction, peer, device, externalTargets }, { ...on, site })
    },
  })
}
