import { ChaosError } from '../../model/errors.js'
import type { Demand } from '../../model/fault.js'
import { mostPicked, type ClusterSite, type Pod } from '../../model/target.js'
import { formatBytes, formatPercent } from '../../schema/units.js'
import { defineFault } from '../define.js'
import {
  at,
  goDuration,
  machinesOf,
  manifestSchema,
  meshSize,
  peerOf,
  type MeshManifest,
  type MeshSelection,
} from './shared/manifest.js'
import { manifestMistakes } from './shared/rules.js'
import { API_VERSION, DEFAULT_DEVICE, resource, smallestLimit } from './shared/resource.js'

const namespacesOf = ({ selector }: MeshSelection = {}) => [
  ...(selector?.namespaces ?? []),
  ...Object.keys(selector?.pods ?? {}),
  ...Object.keys(selector?.physicalMachines ?? {}),
]

/** Every pod that the selector could pick. Its other keys, such as nodes and annotations, only narrow this. */
async function candidatesOf(site: ClusterSite, { selector = {} }: MeshSelection, home: string): Promise<Pod[]> {
  const named = Object.entries(selector.pods ?? {})
  const labels = [
    ...Object.entries(selector.labelSelectors ?? {}).map((label) => label.join('=')),
    ...(selector.expressionSelectors ?? []).map(({ key, operator, values = [] }) =>
      operator.endsWith('In')
        ? `${key} ${operator.toLowerCase()} (${values.join()})`
        : `${operator === 'Exists' ? '' : '!'}${key}`,
    ),
  ].join()
  const found = await Promise.all(
    named.length > 0
      ? named.map(async ([namespace, names]) => (await site.find(namespace)).filter((pod) => names.includes(pod.name)))
      : (selector.namespaces?.length ? selector.namespaces : [home]).map((namespace) => site.find(namespace, labels)),
  )
  if (found.flat().length > 0) return found.flat()
  throw new ChaosError(`No pod matches the manifest's selector ${JSON.stringify(selector)}.`, 'Correct its selector.')
}

/** States the namespace, so that Chaos Mesh looks only where we did. */
function pinned<T extends MeshSelection>(selection: T, home: string): T {
  if (!selection.selector || namespacesOf(selection).length > 0) return selection
  return { ...selection, selector: { ...selection.selector, namespaces: [home] } }
}

/** Chaos Mesh rounds a percentage of the pods up. */
const mostOf = ({ mode, value = '1' }: MeshSelection, { length }: Pod[]) =>
  mode?.endsWith('percent')
    ? Math.ceil((length * Number(value)) / 100)
    : mostPicked({ mode, value: Number(value) }, length)

/** `limit` is the smallest memory limit of the containers that it enters. */
function memoryOf({ spec }: MeshManifest, limit?: number): Demand['memory'] {
  const memory = spec.stressors?.memory ?? spec['stress-mem']
  const size = meshSize(at(memory, 'size'))
  if (!size) return undefined
  if ('bytes' in size) return limit ? { share: size.bytes / limit } : undefined
  if (!limit) return size
  throw new ChaosError(
    `Chaos Mesh would take ${formatPercent(size.share)} of the node's memory, not of the container's limit of ${formatBytes(limit)}, so the policy cannot judge it.`,
    'Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.',
  )
}

function demandOf(manifest: MeshManifest): Demand {
  const { kind, spec, metadata } = manifest
  const cpu = spec.stressors?.cpu ?? spec['stress-cpu']
  const delay = spec.delay ?? spec['network-delay']
  const delays = typeof delay === 'string' ? [delay] : [at(delay, 'latency'), at(delay, 'jitter')]
  const devices = [
    spec.device ?? (kind === 'NetworkChaos' ? DEFAULT_DEVICE : undefined),
    spec.targetDevice,
    at(spec, spec.action ?? '', 'device'),
  ]
  return {
    // A load of 0 is left out on its way to a machine, where the default is 100.
    cpu: cpu ? { intensity: (Number(at(cpu, 'load')) || 100) / 100 } : undefined,
    memory: memoryOf(manifest),
    latency: delays.reduce<number>((sum, value) => sum + (goDuration(value) || 0), 0) || undefined,
    interfaces: devices.filter((device) => typeof device === 'string'),
    hosts: machinesOf(manifest),
    namespaces: [metadata?.namespace ?? [], namespacesOf(spec), namespacesOf(peerOf(manifest))].flat(),
  }
}

export const chaosMesh = defineFault({
  use: 'Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time…) under the same policy, verdict and clean-up.',
  evidence: 'Chaos Mesh records',
  example: {
    manifest: {
      apiVersion: API_VERSION,
      kind: 'TimeChaos',
      spec: { mode: 'one', selector: { labelSelectors: { app: 'checkout' } }, timeOffset: '-10m' },
    },
  },
  sites: ['kubernetes'],
  confirm: true,
  shape: { manifest: manifestSchema.describe('The manifest, inline or as the path of its file') },
  mistakes: ({ manifest }) => manifestMistakes(manifest),
  describe: ({ manifest }) => ({
    summary: [manifest.kind, manifest.spec.action].filter(Boolean).join(' '),
    demand: demandOf(manifest),
    selectsPods: true,
  }),
  async plan({ manifest }, on) {
    const { kind, spec } = manifest
    const namespace = manifest.metadata?.namespace ?? on.site.namespace
    const mechanism = `Chaos Mesh ${kind}`
    if (machinesOf(manifest)) return { mechanism, steps: [resource(kind, spec, on, { namespace })] }
    const peer = peerOf(manifest)
    const pods = await candidatesOf(on.site, spec, namespace)
    const peers = peer ? await candidatesOf(on.site, peer, namespace) : []
    const imposed = { ...pinned(spec, namespace), ...(peer && { target: pinned(peer, namespace) }) }
    const kills = spec.action === 'pod-kill' || spec.action === 'container-kill'
    const peersHit = peer && (spec.direction ?? 'to') !== 'to' && spec.action !== 'partition'
    const most = mostOf(spec, pods) + (peersHit ? mostOf(peer, peers) : 0)
    const candidates = peersHit ? [...pods, ...peers] : pods
    const memory = memoryOf(manifest, smallestLimit(pods, spec.containerNames, 'memory'))
    return {
      mechanism,
      steps: [resource(kind, imposed, on, { pods: candidates, namespace })],
      demand: { pods: { candidates, most }, peers, memory },
      abrupt: kills,
      instant: kills,
      takesPods: kind === 'PodChaos',
    }
  },
})
