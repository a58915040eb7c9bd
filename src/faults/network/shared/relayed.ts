// What the faults that go through a relay have in common: a `dependency`, or a `proxy`.
import type * as z from 'zod'
import type { RelayEffect } from '../../../model/dependency.js'
import type { Fault, FaultPlan } from '../../../model/fault.js'
import { familyOf, isLoopback } from '../../../model/network.js'
import type { RelayStep } from '../../../model/step.js'
import type { SiteKind } from '../../../model/target.js'
import { endpoint, keys, line, parseEndpoint, textAs } from '../../../schema/fields.js'
import { defineFault, type FaultType, type Mistake, type Params } from '../../define.js'

const listenAddress = textAs('a port, or address:port', (value): RelayStep['listen'] =>
  /^\s*\d+\s*$/.test(value) ? { port: parseEndpoint(`localhost:${value.trim()}`).port } : parseEndpoint(value),
)

export const relayShape = {
  dependency: line.optional().describe('The name of one of the `dependencies`: only what is sent there is touched'),
  proxy: keys({ listen: listenAddress, upstream: endpoint })
    .optional()
    .describe('A relay of your own making: point the application at `listen`, and name the real `upstream`'),
}

export type Relayed = Params<typeof relayShape>

export function relayMistakes({ proxy, dependency }: Relayed, kind: SiteKind): Mistake[] {
  if (dependency !== undefined && proxy)
    return [['proxy', 'has no meaning beside `dependency`. Remove one of the two.']]
  if (dependency !== undefined && kind !== 'local')
    return [
      [
        'dependency',
        "acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`.",
      ],
    ]
  if (!proxy) return []
  if (kind !== 'local')
    return [['proxy', 'runs on this machine, so the target cannot have hosts, container or kubernetes.']]
  const { listen, upstream } = proxy
  const anywhere = ['localhost', '0.0.0.0', '::']
  const { host = 'localhost' } = listen
  const loops =
    listen.port === upstream.port &&
    (host === upstream.host ||
      anywhere.includes(upstream.host) ||
      (anywhere.includes(host) && isLoopback(upstream.host)))
  return loops ? [['proxy', 'would relay to itself: `listen` needs a port of its own.']] : []
}

/** Undefined if the fault uses no relay. A proxy's upstream goes in the demand, so the policy sees it as a target. */
export function describeRelayed(
  summary: string,
  { proxy, dependency }: Relayed,
): Pick<Fault, 'summary' | 'demand' | 'proxy' | 'dependency'> | undefined {
  if (dependency !== undefined) return { summary: `${summary} on ${dependency}`, demand: {}, dependency }
  if (!proxy) return undefined
  const { host, port } = proxy.upstream
  const demand = { services: familyOf(host) ? [] : [host], aim: { ports: [port], addresses: [host] } }
  return { summary: `${summary} through port ${proxy.listen.port}`, demand, proxy }
}

export const planRelayed = ({ proxy, dependency = '' }: Relayed, effect: RelayEffect): FaultPlan =>
  proxy
    ? { mechanism: 'proxy', steps: [{ kind: 'relay', ...proxy, effect }] }
    : { mechanism: 'relay', steps: [{ kind: 'dependency', name: dependency, effect }] }

interface Definition<Shape extends z.ZodRawShape> extends Pick<FaultType, 'use' | 'evidence' | 'example' | 'strength'> {
  shape: Shape
  readsHttp?: true
  effect(params: Params<Shape>): RelayEffect
  summary(params: Params<Shape>): string
  mistakes?(params: Params<Shape>): Mistake[]
  traits?(params: Params<Shape>): Pick<FaultPlan, 'traits' | 'abrupt'>
}

/** A fault that only a relay can inject. */
export function defineRelayFault<Shape extends z.ZodRawShape>(definition: Definition<Shape>): FaultType {
  const typed = (params: unknown) => params as Params<Shape> & Relayed
  const { use, evidence, example, strength } = definition
  return defineFault({
    use,
    evidence,
    example,
    strength,
    sites: ['local'],
    shape: { ...definition.shape, ...relayShape },
    mistakes(given, kind) {
      const params = typed(given)
      if (params.dependency === undefined && !params.proxy)
        return [['dependency', 'is required: name one of the `dependencies`, or give a `proxy`.']]
      return [...relayMistakes(params, kind), ...(definition.mistakes?.(params) ?? [])]
    },
    describe(given) {
      const params = typed(given)
      const summary = definition.summary(params)
      return {
        summary,
        ...describeRelayed(summary, params),
        readsHttp: definition.readsHttp,
      }
    },
    plan: (given) => ({
      ...planRelayed(typed(given), definition.effect(typed(given))),
      ...definition.traits?.(typed(given)),
    }),
  })
}
