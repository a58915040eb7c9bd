// Chaos Mesh resources, through the user's kubectl.
import { quote, sh, words, type Change } from '../model/command.js'
import { ChaosError } from '../model/errors.js'
import { BACKSTOP, MANAGED_BY, PODS_ANNOTATION, RUN_LABEL, type Manifest, type ResourceStep } from '../model/step.js'
import type { ClusterSite } from '../model/target.js'
import { plural } from '../model/units.js'
import { eventually } from '../model/wait.js'
import { described, unplumbed, type Driver, type Evidence } from './driver.js'

interface LiveResource {
  kind: string
  metadata: Omit<Manifest['metadata'], 'annotations'> & Partial<Manifest['metadata']> & { deletionTimestamp?: string }
  status?: {
    conditions?: { type: string; status: string }[]
    experiment?: {
      desiredPhase?: string
      containerRecords?: { id: string; phase: string; events?: { type: string; message?: string }[] }[] | null
    }
  }
}

/** One of this tool's resources in a cluster. */
export interface Resource {
  kind: string
  name: string
  namespace: string
  run: string
  /** As namespace/name. */
  pods: string[]
  /** Its own duration has run out and every pod has recovered. */
  spent: boolean
}

const GROUP = 'chaos-mesh.org'
const RECOVERY = 20_000

const typeOf = (kind: string) => `${kind.toLowerCase()}.${GROUP}`
const recordsOf = (resource: LiveResource) => resource.status?.experiment?.containerRecords ?? []

export function removal(
  cluster: ClusterSite,
  { kind, name, namespace }: Pick<Resource, 'kind' | 'name' | 'namespace'>,
): Omit<Change, 'run'> {
  const named = [typeOf(kind), name, `--namespace=${namespace}`, '--ignore-not-found']
  const lookUp = words(cluster.kubectl('get', ...named, '--output=name').argv)
  // Forcing the finalizer would drop the resource without recovering the pods, so that is left to a person.
  const stuck = quote('its finalizer is stuck, so Chaos Mesh has not recovered the pods. See `kubectl describe`.')
  return {
    what: `${kind} ${namespace}/${name}`,
    undo: [cluster.kubectl('delete', ...named, '--wait=false')],
    gone: sh(`found=$(${lookUp}) || exit; [ -z "$found" ] || { echo ${stuck} >&2; exit 1; }`, 'kubectl'),
    patience: RECOVERY,
  }
}

/** This tool's resources in a namespace, or in all. Kinds that the user may not list are passed over. */
export async function listResources(cluster: ClusterSite, namespace?: string): Promise<Resource[]> {
  const discover = cluster.kubectl('api-resources', `--api-group=${GROUP}`, '--output=name')
  const found = await cluster.host.exec(discover)
  // Another API group that is down, as metrics often is, fails the command and is no concern of ours.
  const partial = found.status === 0 || found.stderr.includes('complete list of server APIs')
  const served = partial ? found.stdout : await cluster.host.read(discover)
  const types = served.split('\n').filter((type) => /^(?!pod(network|io|http))\w+chaos\./.test(type))
  if (types.length === 0) return []
  const selector = Object.entries(MANAGED_BY).map((label) => label.join('='))
  const where = namespace === undefined ? '--all-namespaces' : `--namespace=${namespace}`
  const get = cluster.kubectl('get', types.join(), where, `--selector=${selector.join()}`, '--output=json')
  const { status, stdout, stderr } = await cluster.host.exec(get)
  const refused = stderr.match(/\(Forbidden\)/g)?.length ?? 0
  if (refused >= types.length && namespace === undefined) return listResources(cluster, cluster.namespace)
  const usable = status === 0 || (refused > 0 && refused < types.length)
  const { items } = JSON.parse(usable ? stdout : await cluster.host.read(get)) as { items: LiveResource[] }
  return items.map((resource) => ({
    kind: resource.kind,
    name: resource.metadata.name,
    namespace: resource.metadata.namespace,
    run: resource.metadata.labels[RUN_LABEL] ?? '',
    pods: resource.metadata.annotations?.[PODS_ANNOTATION]?.split(',') ?? [],
    spent:
      resource.status?.experiment?.desiredPhase === 'Stop' &&
      recordsOf(resource).every((record) => record.phase === 'Not Injected'),
  }))
}

/** Refuses pods that another run, from any machine, has a fault on. */
export async function assertUnclaimed(cluster: ClusterSite, namespace: string, pods: string[]): Promise<void> {
  // A Role for pod_kill alone may not list them.
  const others = await listResources(cluster, namespace).catch((error: Error) =>
    /forbidden/i.test(error.message) ? [] : Promise.reject(error),
  )
  for (const other of others) {
    const shared = other.pods.find((pod) => pods.includes(pod))
    if (!shared || other.spent) continue
    throw new ChaosError(
      `Another run holds the pod ${shared}: ${other.kind} ${other.name}, from run ${other.run}.`,
      'Wait for it to end, or end it with `chaos-action stop`.',
      { kind: 'retryable', verdict: 'blocked' },
    )
  }
}

function evidenceOf(resource: LiveResource): Evidence {
  const records = recordsOf(resource)
  const injected = records.filter((record) => record.phase === 'Injected').length
  if (records.length === 0) {
    const none = resource.status?.conditions?.some(({ type, status }) => type === 'Selected' && status === 'False')
    const text = none
      ? 'Chaos Mesh selected no pod'
      : 'Chaos Mesh wrote no records: check that its controller is running'
    return { landed: false, text }
  }
  const failed = records.flatMap((record) => record.events ?? []).findLast((event) => event.type === 'Failed')
  const landed = injected === records.length
  const cause = !landed && failed?.message ? `: ${failed.message}` : ''
  return { landed, text: `${injected} of ${plural(records.length, 'Chaos Mesh record')} injected${cause}` }
}

export const resourceDriver: Driver<ResourceStep> = async (steps, { site }) => {
  const cluster = site as ClusterSite
  const { host } = cluster
  const create = (manifest: Manifest, ...flags: string[]) => ({
    ...cluster.kubectl('create', ...flags, '--validate=strict', '--filename=-'),
    stdin: JSON.stringify(manifest, null, 2),
  })
  for (const { manifest } of steps) {
    // The dry run also finds a missing CRD, and shows that we may create.
    await host.read(create(manifest, '--dry-run=server'))
    await cluster.may(['get', 'list', 'delete'], typeOf(manifest.kind), manifest.metadata.namespace)
  }
  return unplumbed(({ manifest }) => {
    const { kind, metadata } = manifest
    const change = { ...removal(cluster, { kind, ...metadata }), run: [create(manifest)] }
    const get = cluster.kubectl(
      'get',
      typeOf(kind),
      metadata.name,
      `--namespace=${metadata.namespace}`,
      '--ignore-not-found',
      '--output=json',
    )
    const evidence = async (): Promise<Evidence> => {
      const found = await host.read(get)
      if (found.trim()) return evidenceOf(JSON.parse(found) as LiveResource)
      return { landed: false, text: `something else deleted ${change.what}` }
    }
    return {
      ...described(change),
      async apply(lifetime, signal) {
        const undo = await host.hold(change, lifetime)
        // The fault's time starts once it is injected. The resource's own duration leaves room for this wait.
        const injected = async () => (await evidence()).landed
        await eventually(injected, { within: BACKSTOP / 2, every: 200, signal }).catch(() => false)
        return { undo, evidence }
      },
    }
  })
}
