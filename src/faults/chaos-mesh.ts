import { ChaosError } from '../model/errors.js'
import type { Demand } from '../model/fault.js'
import { mostPicked, type ClusterSite, type Pod } from '../model/target.js'
import { defineFault } from './define.js'
import {
  at,
  goDuration,
  instanceOf,
  manifestMistakes,
  manifestSchema,
  peerOf,
  selectionOf,
  type MeshManifest,
  type MeshSelection,
} from './mesh-manifest.js'
import { API_VERSION, resource, smallestLimit } from './mesh.js'

const namespacesOf = ({ selector }: MeshSelection = {}) => [
  ...(selector?.namespaces ?? []),
  ...Object.keys(selector?.pods ?? {}),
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

function memoryOf({ spec }: MeshManifest, limit?: number): Demand['memory'] {
  const memory = spec.stressors?.memory ?? at(spec, 'stress-mem')
  if (!memory) return undefined
  const [, digits, unit = ''] =
    /^([\d.]+)\s*(%|[kmgt]?)/i.exec(JSON.stringify(at(memory, 'size') ?? '').replaceAll('"', '')) ?? []
  // With no size, the stressor takes all there is.
  if (digits === undefined || unit === '%') return { share: Number(digits ?? 100) / 100 }
  return limit ? { share: (Number(digits) * 1024 ** ' kmgt'.indexOf(unit.toLowerCase() || ' ')) / limit } : undefined
}

function demandOf(manifest: MeshManifest): Demand {
  const { spec, metadata } = manifest
  const cpu = spec.stressors?.cpu ?? at(spec, 'stress-cpu')
  const delay = spec.delay ?? spec['network-delay']
  const delays = typeof delay === 'string' ? [delay] : [at(delay, 'latency'), at(delay, 'jitter')]
  const devices = [spec.device, spec.targetDevice, at(delay, 'device')]
  const machines = Object.values(spec.selector?.physicalMachines ?? {}).flat()
  const addresses = (spec.address ?? []).map((address) => address.replace(/^\w+:\/\/|:\d+\/?$/g, ''))
  return {
    cpu: cpu ? { intensity: Number(at(cpu, 'load') ?? 100) / 100 } : undefined,
    memory: memoryOf(manifest),
    latency: delays.reduce<number>((sum, value) => sum + (goDuration(value) || 0), 0) || undefined,
    interfaces: devices.filter((device) => typeof device === 'string'),
    hosts: [...machines, ...addresses, instanceOf(manifest) ?? []].flat(),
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
  mistakes({ manifest }) {
    const { kind, spec } = manifest
    if (kind !== 'PhysicalMachineChaos' || demandOf(manifest).hosts?.length || !spec.selector)
      return manifestMistakes(manifest)
    return [
      [['manifest', 'spec', 'selector'], 'must list `physicalMachines` by name, so that the policy can judge them.'],
    ]
  },
  describe: ({ manifest }) => ({
    summary: [manifest.kind, manifest.spec.action].filter(Boolean).join(' '),
    demand: demandOf(manifest),
    selectsPods: true,
  }),
  async plan({ manifest }, on) {
    const { kind, spec } = manifest
    const namespace = manifest.metadata?.namespace ?? on.site.namespace
    const mechanism = `Chaos Mesh ${kind}`
    if (demandOf(manifest).hosts?.length) return { mechanism, steps: [resource(kind, spec, on, { namespace })] }
    const peer = peerOf(manifest)
    const pods = await candidatesOf(on.site, spec, namespace)
    const peers = peer ? await candidatesOf(on.site, peer, namespace) : []
    const imposed = { ...pinned(spec, namespace), ...(peer && { target: pinned(peer, namespace) }) }
    const kills = spec.action === 'pod-kill' || spec.action === 'container-kill'
    const peersHit = peer && (spec.direction ?? 'to') !== 'to' && spec.action !== 'partition'
    const most =
      mostPicked(selectionOf(spec), pods.length) + (peersHit ? mostPicked(selectionOf(peer), peers.length) : 0)
    const memory = memoryOf(manifest, smallestLimit(pods, spec.containerNames, 'memory'))
    return {
      mechanism,
      steps: [resource(kind, imposed, on, { pods, namespace })],
      demand: {
        pods: { candidates: peersHit ? [...pods, ...peers] : pods, most },
        peers,
        memory,
        namespaces: [namespace],
      },
      abrupt: kills,
      instant: kills,
      takesPods: kind === 'PodChaos',
    }
  },
})
