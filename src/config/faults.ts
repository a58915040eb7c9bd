// From parsed faults to scheduled ones, with the mistakes that only show against a target or another fault.
import { FAULTS } from '../faults/registry.js'
import { concurrent, type ScheduledFault } from '../model/experiment.js'
import { isLoopback, overlap, scopeKey } from '../model/network.js'
import { destinationsOf } from '../model/probe.js'
import { kindOf, SITE_NAMES, type Target } from '../model/target.js'
import { formatEndpoint, suggest } from '../schema/fields.js'
import { formatDuration } from '../schema/units.js'
import type { Path } from './document.js'
import type { ParsedExperiment } from './experiment-schema.js'
import type { Mistakes } from './mistakes.js'

const OWN_SELECTOR =
  'cannot pick pods for a manifest, which has its own selector and mode. Keep only context and namespace.'

const picksPods = ({ kubernetes, mode }: Target) => Boolean(kubernetes?.selector ?? kubernetes?.containers ?? mode)

function checkTarget(target: Target, path: Path, mistakes: Mistakes): void {
  const { hosts, container, kubernetes, mode, value } = target
  const add = (key: string, message: string) => mistakes.add([...path, key], message)
  if ([hosts, container, kubernetes].filter((place) => place !== undefined).length > 1) {
    mistakes.add(path, 'can have only one of hosts, container and kubernetes. Give each fault its own `target`.')
  }
  if (mode && !hosts && !kubernetes) add('mode', 'can only pick among hosts or pods. Remove it.')
  const counted = mode !== undefined && mode !== 'one' && mode !== 'all'
  if (counted && value === undefined) add('value', `is required for the mode ${mode}.`)
  if (!counted && value !== undefined)
    add('value', 'can only be used with the modes fixed, fixed-percent and random-max-percent.')
  if (mode?.endsWith('percent') && Number(value) > 100) add('value', `must be from 1 to 100 for the mode ${mode}.`)
}

function targetOf(own: Target | undefined, shared: Target): Target {
  if (!own) return shared
  const { environment, service, hosts, container, kubernetes } = shared
  // A mode alone picks differently among the experiment's hosts or pods.
  const place = kindOf(own) === 'local' && own.mode ? { hosts, container, kubernetes } : {}
  return { environment, service, ...place, ...own }
}

/** Why the two cannot be on one stage, if they cannot. */
export function clashOf(fault: ScheduledFault, earlier: ScheduledFault): string | undefined {
  const place = ({ target: { hosts, container, kubernetes, service } }: ScheduledFault) =>
    JSON.stringify([hosts, container, kubernetes, kubernetes && service])
  if (place(fault) !== place(earlier)) return undefined
  const { scope, proxy } = fault
  if (fault.dependency !== undefined) {
    if (fault.dependency !== earlier.dependency) return undefined
  } else if (proxy && earlier.proxy?.listen.port === proxy.listen.port) {
    if (formatEndpoint(proxy.upstream) !== formatEndpoint(earlier.proxy.upstream)) {
      return `has the same proxy.listen as the ${earlier.type} fault, and another upstream. Give it a port of its own.`
    }
  } else if (scope && earlier.scope && overlap(scope, earlier.scope)) {
    if (scopeKey(scope) !== scopeKey(earlier.scope)) {
      return `matches part of the same traffic as the ${earlier.type} fault. Give the two the same scope, so that they merge, or separate ones.`
    }
  } else return undefined
  const twice =
    fault.type === earlier.type &&
    concurrent(fault, earlier) &&
    !['http_error', 'network_partition'].includes(fault.type)
  return twice
    ? `is a second ${fault.type} on the same traffic at the same time. Separate them with start_after and duration.`
    : undefined
}

function checkProbes(fault: ScheduledFault, { probes }: ParsedExperiment, path: Path, mistakes: Mistakes): void {
  const requests = probes.filter((probe) => probe.kind === 'request')
  if (fault.load) {
    const senders = requests.filter((probe) => probe.host !== undefined)
    const sender = senders.find(({ name }) => name === fault.load?.probe)
    const destinations = sender ? destinationsOf(sender) : []
    const hosts = [...new Set(destinations.map(({ host }) => host))]
    const names = senders.map(({ name }) => name)
    if (!sender)
      mistakes.add(
        [...path, 'probe'],
        `must name an http, flow or tcp probe of this experiment.${suggest(fault.load.probe, names)}`,
      )
    else
      fault.demand = {
        hosts: hosts.filter((host) => !isLoopback(host)),
        aim: { ports: destinations.map(({ port }) => port), addresses: hosts },
      }
  }
  const blind = requests.findIndex(
    ({ connectsOnly, port, host = '' }) => connectsOnly && port === fault.proxy?.listen.port && isLoopback(host),
  )
  if (blind >= 0) {
    const message =
      'would only connect to the proxy, which succeeds whatever the fault. Probe the service that uses the proxy, or use an http or command probe.'
    mistakes.add(['probes', probes.indexOf(requests[blind] as never)], message)
  }
}

export function scheduleFaults(
  parsed: ParsedExperiment,
  mistakes: Mistakes,
): { faults: ScheduledFault[]; duration: number } {
  if (!parsed.faults) return { faults: [], duration: 0 }
  const ends = parsed.faults.map(({ start_after, duration = NaN }) => start_after + duration)
  const duration = parsed.duration ?? Math.max(...ends)
  if (Number.isNaN(duration)) mistakes.add(['duration'], 'is required: say how long the faults are on, such as 30s.')
  checkTarget(parsed.target, ['target'], mistakes)
  const faults: ScheduledFault[] = []
  for (const [index, params] of parsed.faults.entries()) {
    const path = ['faults', index]
    const definition = FAULTS.get(params.type)
    if (!definition) continue
    const { environment, service } = parsed.target
    // A dependency's relay is on this machine, also when it serves a container.
    const relayed = 'dependency' in params && params.dependency !== undefined && kindOf(parsed.target) === 'container'
    const target = targetOf(params.target, (definition.fromHere ?? relayed) ? { environment, service } : parsed.target)
    const targetPath = params.target ? [...path, 'target'] : ['target']
    if (params.target) checkTarget(target, targetPath, mistakes)
    const kind = kindOf(target)
    if (!definition.sites.includes(kind)) {
      const able = definition.sites.map((site) => SITE_NAMES[site]).join(', ')
      mistakes.add(
        [...path, 'type'],
        `${params.type} cannot be carried by ${kind === 'local' ? '' : 'the target '}${SITE_NAMES[kind]}. Its targets are: ${able}.`,
      )
      continue
    }
    const bound = definition.bind(params.type, params, kind)
    for (const [key, message] of bound.mistakes) mistakes.add([...path, ...[key].flat()], message)
    const { name, start_after, indirect } = params
    const length = params.duration ?? duration - start_after
    const fault = { ...bound.fault, name, target, indirect, start_after, duration: length }
    if (fault.duration <= 0 || start_after + fault.duration > duration) {
      const key = params.duration ? 'duration' : 'start_after'
      mistakes.add(
        [...path, key],
        `runs past the experiment's duration of ${formatDuration(duration)}. Lengthen that, or shorten this.`,
      )
    }
    const { kubernetes } = target
    if (kubernetes && !fault.selectsPods && !kubernetes.selector && !/^\w[\w.-]*$/.test(target.service ?? '')) {
      mistakes.add(
        [...targetPath, 'kubernetes'],
        'needs a `selector`, or a target.service for the default app=<service>.',
      )
    }
    if (params.target && fault.selectsPods && picksPods(target)) {
      mistakes.add(targetPath, OWN_SELECTOR)
    }
    const clash = faults.map((earlier) => clashOf(fault, earlier)).find(Boolean)
    if (clash) mistakes.add(path, clash)
    checkProbes(fault, parsed, path, mistakes)
    faults.push(fault)
  }
  const sharers = faults.filter((fault) => fault.target === parsed.target)
  if (sharers.length > 0 && sharers.every((fault) => fault.selectsPods) && picksPods(parsed.target)) {
    mistakes.add(['target'], OWN_SELECTOR)
  }
  return { faults, duration }
}
