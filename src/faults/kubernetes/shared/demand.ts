// What a fault that Chaos Mesh injects asks of its targets, for the policy's limits.
import { ChaosError } from '../../../model/errors.js'
import type { Demand } from '../../../model/fault.js'
import { formatBytes, formatPercent, MB, plural, type Size } from '../../../schema/units.js'
import { at, goDuration, machinesOf, meshSize, namespacesOf, peerOf, type MeshManifest } from './manifest.js'
import { DEFAULT_DEVICE } from './resource.js'

// We assume that no node or server has less memory, which gives an upper bound for a size's share of it.
const SMALLEST_MACHINE = 1024 * MB

/** The loads of workers that share a core add up. `limit` is the container's CPU limit, in cores. */
export function cpuDemand(load: number, workers: number, limit: number | undefined): Demand {
  // A single worker with no limit is judged as having one core: at worst, another fault's worker shares that core.
  if (limit ?? workers === 1) {
    const cores = Math.ceil(limit ?? 1)
    const busy = Math.min(workers, cores)
    return { cpu: { intensity: Math.min(1, load * (workers / busy)), workers: busy, cores } }
  }
  const why = `The target has no CPU limit that can be read, so ${plural(workers, 'worker')} may share a core.`
  const hint = 'Use fewer `workers`, or give the container a CPU limit.'
  return { cpu: { intensity: load }, unknown: { cpu: { why, hint, atMost: load * workers } } }
}

/** `limit` is the container's. Without one, a share is of the node's memory. */
export function memoryDemand(size: Size, limit: number | undefined): Demand {
  if ('share' in size) return { memory: size }
  if (limit) return { memory: { share: size.bytes / limit } }
  const why = `The target has no memory limit that can be read, so ${formatBytes(size.bytes)} may be all that it has.`
  const hint = 'Give the size in %, or give the container a memory limit.'
  return { unknown: { memory: { why, hint, atMost: size.bytes / SMALLEST_MACHINE } } }
}

const combined = (demands: Demand[]): Demand =>
  demands.reduce((all, one) => ({ ...all, ...one, unknown: { ...all.unknown, ...one.unknown } }), {})

/** The CPU and memory that a manifest's stressors ask for. `limits` are the smallest among the target containers. */
export function stressOf({ spec }: MeshManifest, limits: { cores?: number; memory?: number }): Demand {
  const cpu = spec.stressors?.cpu ?? spec['stress-cpu']
  const size = meshSize(at(spec.stressors?.memory ?? spec['stress-mem'], 'size'))
  if (size && 'share' in size && limits.memory) {
    throw new ChaosError(
      `Chaos Mesh would take ${formatPercent(size.share)} of the node's memory, not of the container's limit of ${formatBytes(limits.memory)}, so the policy cannot judge it.`,
      'Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.',
    )
  }
  // Chaos Mesh omits a load of 0 when it passes the fault to a machine, which then uses its default of 100.
  const load = (Number(at(cpu, 'load')) || 100) / 100
  return combined([
    cpu ? cpuDemand(load, Number(at(cpu, 'workers')) || 1, limits.cores) : {},
    size ? memoryDemand(size, limits.memory) : {},
  ])
}

/** The demand of JVM actions and user-defined code. JVMChaos has its keys in `spec`, a machine in `spec[action]`. */
function codeDemand({ kind, spec }: MeshManifest): Demand {
  const { action = '' } = spec
  if (['ruleData', 'jvm-rule-data', 'user_defined'].includes(action)) {
    const any = { why: `The action ${action} runs code that can do anything.`, hint: 'Use an action with figures.' }
    return { unknown: { cpu: any, memory: any, latency: any } }
  }
  if (kind !== 'JVMChaos' && !action.startsWith('jvm-')) return {}
  const settings = kind === 'JVMChaos' ? spec : spec[action]
  const fills = { why: 'It fills the memory of the JVM.', hint: 'Use memory_exhaust, which has a size.' }
  return combined([
    { latency: Number(at(settings, 'latency')) || undefined },
    (at(settings, 'cpuCount') ?? at(settings, 'cpu-count')) ? { cpu: { intensity: 1 } } : {},
    (at(settings, 'memType') ?? at(settings, 'mem-type')) ? { unknown: { memory: fills } } : {},
  ])
}

/** What is known from the manifest alone. */
export function demandOf(manifest: MeshManifest): Demand {
  const { kind, spec, metadata } = manifest
  const delay = spec.delay ?? spec['network-delay'] ?? at(spec, 'http-delay', 'delay')
  const delays = typeof delay === 'string' ? [delay] : [at(delay, 'latency'), at(delay, 'jitter')]
  const oneWay = delays.reduce<number>((sum, value) => sum + (goDuration(value) || 0), 0)
  const devices = [
    spec.device ?? (kind === 'NetworkChaos' ? DEFAULT_DEVICE : undefined),
    spec.targetDevice,
    at(spec, spec.action ?? '', 'device'),
  ]
  const hosts = machinesOf(manifest)
  const stress = stressOf(manifest, {})
  return combined([
    {
      latency: oneWay * (spec.direction === 'both' ? 2 : 1) || undefined,
      interfaces: devices.filter((device) => typeof device === 'string'),
      hosts,
      namespaces: [metadata?.namespace ?? [], namespacesOf(spec), namespacesOf(peerOf(manifest))].flat(),
    },
    // For pods, nothing is reported as unknown yet: planning may still find their CPU and memory limits.
    hosts ? stress : { ...stress, unknown: {} },
    codeDemand(manifest),
  ])
}
