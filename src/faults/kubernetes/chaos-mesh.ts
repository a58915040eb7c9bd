import { ChaosError } from '../../model/errors.js'
import { mostPicked, type ClusterSite, type Pod } from '../../model/target.js'
import { isRecord } from '../../schema/fields.js'
import { holding } from '../../schema/holds.js'
import { defineFault } from '../define.js'
import { demandOf, stressOf } from './shared/demand.js'
import {
  goDuration,
  machinesOf,
  manifestSchema,
  namespacesOf,
  peerOf,
  type MeshManifest,
  type MeshSelection,
} from './shared/manifest.js'
import { API_VERSION, resource, smallestLimit } from './shared/resource.js'
import { manifestMistakes } from './shared/rules.js'
import { clusterAddresses, meshTime, resolvedTargets } from './shared/traffic.js'

function requirementText({ key, operator, values = [] }: { key: string; operator: string; values?: string[] }): string {
  if (operator === 'Exists') return key
  if (operator === 'DoesNotExist') return `!${key}`
  return `${key} ${operator.toLowerCase()} (${values.join()})`
}

/** Every pod that the selector could pick. Its other keys, such as nodes and annotations, only narrow this. */
async function candidatesOf(site: ClusterSite, { selector = {} }: MeshSelection, home: string): Promise<Pod[]> {
  const named = Object.entries(selector.pods ?? {})
  const labels = [
    ...Object.entries(selector.labelSelectors ?? {}).map((label) => label.join('=')),
    ...(selector.expressionSelectors ?? []).map(requirementText),
  ].join()
  const namespaces = selector.namespaces?.length ? selector.namespaces : [home]
  const found = await Promise.all(
    named.length > 0
      ? named.map(async ([namespace, names]) => (await site.find(namespace)).filter((pod) => names.includes(pod.name)))
      : namespaces.map((namespace) => site.find(namespace, labels)),
  )
  if (found.flat().length > 0) return found.flat()
  throw new ChaosError(`No pod matches the manifest's selector ${JSON.stringify(selector)}.`, 'Correct its selector.')
}

/** Gives a selector with no namespace an explicit one, so that Chaos Mesh selects only pods that we checked. */
function pinned<T extends MeshSelection>(selection: T, home: string): T {
  if (!selection.selector || namespacesOf(selection).length > 0) return selection
  return { ...selection, selector: { ...selection.selector, namespaces: [home] } }
}

/** Chaos Mesh rounds a percentage of the pods up. */
const mostOf = ({ mode, value = '1' }: MeshSelection, { length }: Pod[]) =>
  mode?.endsWith('percent')
    ? Math.ceil((length * Number(value)) / 100)
    : mostPicked({ mode, value: Number(value) }, length)

/** Overrides that make a NetworkChaos act as written: delays in ms, and the addresses of its names and Services. */
async function networkKeys(manifest: MeshManifest, site: ClusterSite, peers: Pod[]) {
  const { action, delay, direction = 'to', externalTargets = [] } = manifest.spec
  const inMilliseconds = ([key, value]: [string, unknown]) =>
    key === 'latency' || key === 'jitter' ? [key, meshTime(goDuration(value))] : [key, value]
  const throughService = peerOf(manifest)?.mode === 'all' && (direction === 'to' || action === 'partition')
  const targets = [
    ...(await resolvedTargets(site, externalTargets)),
    ...(throughService ? await clusterAddresses(site, peers) : []),
  ]
  return {
    ...(isRecord(delay) && { delay: Object.fromEntries(Object.entries(delay).map(inMilliseconds)) as unknown }),
    ...(targets.length > 0 && { externalTargets: targets }),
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
  shape: {
    manifest: holding('file', manifestSchema).describe('The manifest, inline or as the path of a file of one or more'),
  },
  mistakes: ({ manifest }) => manifestMistakes(manifest),
  describe: ({ manifest }) => ({
    summary: [manifest.kind, manifest.spec.action].filter(Boolean).join(' '),
    demand: demandOf(manifest),
    selectsPods: true,
    // These manifests carry commands or Java code.
    carriesCode: manifest.kind === 'PhysicalMachineChaos' || manifest.kind === 'JVMChaos',
  }),
  async plan({ manifest }, on) {
    const { kind, spec } = manifest
    const namespace = manifest.metadata?.namespace ?? on.site.namespace
    const mechanism = `Chaos Mesh ${kind}`
    if (machinesOf(manifest)) return { mechanism, steps: [resource(kind, spec, on, { namespace })] }
    const peer = peerOf(manifest)
    const pods = await candidatesOf(on.site, spec, namespace)
    const peers = peer ? await candidatesOf(on.site, peer, namespace) : []
    const imposed = {
      ...pinned(spec, namespace),
      ...(peer && { target: pinned(peer, namespace) }),
      ...(kind === 'NetworkChaos' && (await networkKeys(manifest, on.site, peers))),
    }
    const kills = spec.action === 'pod-kill' || spec.action === 'container-kill'
    const peersHit = peer && (spec.direction ?? 'to') !== 'to' && spec.action !== 'partition'
    const most = mostOf(spec, pods) + (peersHit ? mostOf(peer, peers) : 0)
    const candidates = peersHit ? [...pods, ...peers] : pods
    const limit = (what: 'cores' | 'memory') => smallestLimit(pods, spec.containerNames, what)
    const stress = spec.stressors && stressOf(manifest, { cores: limit('cores'), memory: limit('memory') })
    return {
      mechanism,
      steps: [resource(kind, imposed, on, { pods: candidates, namespace })],
      demand: { pods: { candidates, most }, peers, ...stress },
      abrupt: kills,
      traits: {
        once: kills,
        instant: kills,
        takesPods: kind === 'PodChaos',
        dropsPackets: spec.action === 'partition',
      },
    }
  },
})
