// Chaos Mesh resources, through the user's kubectl.
import type { Change } from '../model/command.js'
import { asChaosError, ChaosError } from '../model/errors.js'
import type { Evidence } from '../model/history.js'
import { BACKSTOP, MANAGED_BY, PODS_ANNOTATION, RUN_LABEL, type Manifest, type ResourceStep } from '../model/step.js'
import type { ClusterSite, Pod } from '../model/target.js'
import { eventually } from '../runtime/clock.js'
import { lastLines, quote, sh, words } from '../runtime/shell.js'
import { formatDuration, plural } from '../schema/units.js'
import { described, withoutFixtures, type Driver } from './driver.js'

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

/** Thrown when the user may not list any of Chaos Mesh's kinds. */
class Forbidden extends ChaosError {}

const GROUP = 'chaos-mesh.org'
const RECOVERY = 20_000
// How long to wait for injection. The resource's `duration` runs from its creation, and includes BACKSTOP as slack.
const INJECTION = BACKSTOP / 2

const typeOf = (kind: string) => `${kind.toLowerCase()}.${GROUP}`
const podsIn = ({ annotations }: LiveResource['metadata']): string[] =>
  annotations?.[PODS_ANNOTATION]?.match(/[^,]+/g) ?? []
const recordsOf = (resource: LiveResource) => resource.status?.experiment?.containerRecords ?? []

export function removal(
  cluster: ClusterSite,
  { kind, name, namespace }: Pick<Resource, 'kind' | 'name' | 'namespace'>,
): Omit<Change, 'run'> {
  const named = [typeOf(kind), name, `--namespace=${namespace}`, '--ignore-not-found']
  const events = '.status.experiment.containerRecords[*].events[?(@.type=="Failed")]'
  const lookUp = words(
    cluster.kubectl('get', ...named, `--output=jsonpath={.metadata.name}{range ${events}}{"\\n"}{.message}{end}`).argv,
  )
  // Forcing the finalizer would drop the resource without recovering the pods, so that is left to a person.
  const force = `kubectl annotate ${named.slice(0, 3).join(' ')} chaos-mesh.chaos-mesh.org/cleanFinalizer=forced`
  const gone = `found=$(${lookUp}) || exit
[ -n "$found" ] || exit 0
why=$(printf '%s\\n' "$found" | sed 1d | tail -n 1 | cut -c 1-240)
printf 'its finalizer is stuck, so Chaos Mesh has not recovered the pods%s. %s\\n' "\${why:+, and says: $why}" ${quote(`Mend that, or run \`${force}\` and restart the pods.`)} >&2
exit 1`
  return {
    what: `${kind} ${namespace}/${name}`,
    undo: [cluster.kubectl('delete', ...named, '--wait=false')],
    gone: sh(gone, 'kubectl'),
    patience: RECOVERY,
  }
}

/** The fault kinds that the cluster serves: none without Chaos Mesh. */
async function servedTypes(cluster: ClusterSite): Promise<string[]> {
  const discover = cluster.kubectl('get', `--raw=/apis/${GROUP}/v1alpha1`)
  const { status, stdout, stderr } = await cluster.host.exec(discover)
  if (stderr.includes('(NotFound)')) return []
  const { resources } = JSON.parse(status === 0 ? stdout : await cluster.host.read(discover)) as {
    resources: { name: string }[]
  }
  return resources.filter(({ name }) => /^(?!pod(network|io|http))\w+chaos$/.test(name)).map(({ name }) => typeOf(name))
}

/**
 * Lists this tool's resources in `namespace`. Without one it tries all namespaces, then the cluster's default namespace
 * if that is forbidden. Kinds that the user may not list are skipped.
 */
export async function listResources(cluster: ClusterSite, namespace?: string, served?: string[]): Promise<Resource[]> {
  const types = served ?? (await servedTypes(cluster))
  if (types.length === 0) return []
  const selector = Object.entries(MANAGED_BY).map((label) => label.join('='))
  const where = namespace === undefined ? '--all-namespaces' : `--namespace=${namespace}`
  const get = cluster.kubectl('get', types.join(), where, `--selector=${selector.join()}`, '--output=json')
  const { status, stdout, stderr } = await cluster.host.exec(get)
  const refused = stderr.match(/\(Forbidden\)/g)?.length ?? 0
  if (refused >= types.length && namespace === undefined) return listResources(cluster, cluster.namespace, types)
  if (refused >= types.length) {
    const hint = 'Grant the Role in docs/kubernetes.md to this user, in this namespace.'
    throw new Forbidden(`kubectl failed on ${cluster.host.label}: ${lastLines(stderr)}`, hint)
  }
  const usable = status === 0 || refused > 0
  const { items } = JSON.parse(usable ? stdout : await cluster.host.read(get)) as { items: LiveResource[] }
  return items.map((resource) => ({
    kind: resource.kind,
    name: resource.metadata.name,
    namespace: resource.metadata.namespace,
    run: resource.metadata.labels[RUN_LABEL] ?? '',
    pods: podsIn(resource.metadata),
    spent:
      resource.status?.experiment?.desiredPhase === 'Stop' &&
      recordsOf(resource).every((record) => record.phase === 'Not Injected'),
  }))
}

/** Throws if a run other than `ours`, from any machine, has a fault on one of these pods. */
export async function assertUnclaimed(
  cluster: ClusterSite,
  namespace: string,
  pods: string[],
  ours?: string,
): Promise<void> {
  // Search all namespaces: a resource in any can target these pods. A Role made only for pod_kill may not list any.
  const others = await listResources({ ...cluster, namespace }).catch((error: Error) =>
    error instanceof Forbidden ? [] : Promise.reject(error),
  )
  for (const other of others) {
    const shared = other.pods.find((pod) => pods.includes(pod))
    if (!shared || other.spent || other.run === ours) continue
    throw new ChaosError(
      `Another run holds the pod ${shared}: ${other.kind} ${other.name}, from run ${other.run}.`,
      'Wait for it to end, or end it with `chaos-action stop`.',
      { kind: 'retryable', verdict: 'blocked' },
    )
  }
}

/** Checks again just before injection: during our preflight, another run may not have created its resource yet. */
async function assertStillUnclaimed(cluster: ClusterSite, manifests: Manifest[]): Promise<void> {
  const pods = manifests.flatMap(({ metadata }) => podsIn(metadata))
  for (const namespace of new Set(manifests.map(({ metadata }) => metadata.namespace)))
    await assertUnclaimed(cluster, namespace, pods, manifests[0]?.metadata.labels[RUN_LABEL])
}

/** The pods that the manifest asks for by name. Chaos Mesh silently skips any that no longer exists. */
function namedPods({ spec }: Manifest): string[] {
  const { mode, selector } = spec as { mode?: string; selector?: { pods?: Record<string, string[]> } }
  const named = Object.entries((mode === 'all' && selector?.pods) || {})
  return named.flatMap(([namespace, names]) => names.map((name) => `${namespace}/${name}`))
}

function evidenceOf(resource: LiveResource, manifest: Manifest): Evidence {
  const records = recordsOf(resource)
  if (records.length === 0) {
    const none = resource.status?.conditions?.some(({ type, status }) => type === 'Selected' && status === 'False')
    return { state: 'off', text: none ? 'Chaos Mesh selected no pod' : 'Chaos Mesh wrote no records' }
  }
  const skipped = namedPods(manifest).find((pod) => !records.some(({ id }) => `${id}/`.startsWith(`${pod}/`)))
  if (skipped) return { state: 'off', text: `Chaos Mesh did not select the pod ${skipped}` }
  const injected = records.filter((record) => record.phase === 'Injected').length
  const count = `${injected} of ${plural(records.length, 'Chaos Mesh record')} injected`
  if (injected === records.length) {
    const ids = records.map(({ id }) => id)
    return { state: 'on', text: `${count}: ${ids.slice(0, 5).join(', ')}${ids.length > 5 ? ', …' : ''}` }
  }
  const failed = records.flatMap((record) => record.events ?? []).findLast((event) => event.type === 'Failed')
  return { state: injected > 0 ? 'weak' : 'off', text: failed?.message ? `${count}: ${failed.message}` : count }
}

async function podsAmong(cluster: ClusterSite, names: string[]): Promise<Pod[]> {
  const namespaces = [...new Set(names.map((name) => name.replace(/\/.*/, '')))]
  const pods = (await Promise.all(namespaces.map((namespace) => cluster.find(namespace)))).flat()
  return pods.filter(({ namespace, name }) => names.includes(`${namespace}/${name}`))
}

/**
 * Names a container that has been running since `before`, if any. Chaos Mesh calls a pod failure "injected" once the
 * image is swapped, but the old container serves until it exits or is killed.
 */
async function stillServing(cluster: ClusterSite, resource: LiveResource, before: Pod[]): Promise<string | undefined> {
  const names = recordsOf(resource).map(({ id }) => id)
  for (const pod of await podsAmong(cluster, names)) {
    const earlier = before.find(({ uid }) => uid === pod.uid)?.containers ?? []
    const same = pod.containers.find(
      ({ name, running }) => running && earlier.some((one) => one.name === name && one.running === running),
    )
    if (same) return `the container ${same.name} of ${pod.name}`
  }
  return undefined
}

/** Returns an error unless the fault is injected in time. A late fault would leave most of the phase fault-free. */
async function awaitInjection(what: string, evidence: () => Promise<Evidence>, within: number, signal: AbortSignal) {
  let failure: ChaosError | undefined
  const late = ({ text }: Evidence) =>
    new ChaosError(
      `${what} was not injected within ${formatDuration(within)}: ${text}.`,
      "Check that Chaos Mesh's controller and daemon are running and may act in this namespace: `kubectl get events` gives their reason.",
      { verdict: 'inconclusive' },
    )
  const injected = async () => {
    failure = await evidence().then((found) => (found.state === 'on' ? undefined : late(found)), asChaosError)
    return !failure
  }
  await eventually(injected, { within, every: 300, signal })
  return signal.aborted ? undefined : failure
}

export const resourceDriver: Driver<ResourceStep> = async (steps, { site }) => {
  const cluster = site as ClusterSite
  const { host } = cluster
  const create = (manifests: Manifest[], ...flags: string[]) => ({
    ...cluster.kubectl('create', ...flags, '--validate=strict', '--filename=-'),
    stdin: manifests.map((manifest) => JSON.stringify(manifest, null, 2)).join('\n'),
  })
  const all = steps.map(({ manifest }) => manifest)
  // The dry run also finds a missing CRD, and shows that we may create.
  await host.read(create(all, '--dry-run=server'))
  const byKindAndNamespace = new Map(all.map((one) => [`${one.kind} ${one.metadata.namespace}`, one]))
  for (const { kind, metadata } of byKindAndNamespace.values())
    await cluster.may(['get', 'list', 'delete'], typeOf(kind), metadata.namespace)
  // Faults that start together share one check for other runs' resources.
  let checking: Promise<void> | undefined
  return withoutFixtures(({ manifest, grace }) => {
    const { kind, metadata } = manifest
    const change = { ...removal(cluster, { kind, ...metadata }), run: [create([manifest])] }
    const get = cluster.kubectl(
      'get',
      typeOf(kind),
      metadata.name,
      `--namespace=${metadata.namespace}`,
      '--ignore-not-found',
      '--output=json',
    )
    /** With `before` (the pods before injection), the fault counts as on only once their containers have gone down. */
    const evidence = async (before?: Pod[]): Promise<Evidence> => {
      const found = await host.read(get)
      if (!found.trim()) return { state: 'lost', text: `something else deleted ${change.what}` }
      const resource = JSON.parse(found) as LiveResource
      const shown = evidenceOf(resource, manifest)
      const serving = before && shown.state === 'on' && (await stillServing(cluster, resource, before))
      return serving ? { state: 'off', text: `${serving} still runs` } : shown
    }
    return {
      ...described(change),
      async apply(lifetime, signal) {
        checking ??= assertStillUnclaimed(cluster, all).finally(() => (checking = undefined))
        await checking
        signal.throwIfAborted()
        const before = grace === undefined ? undefined : await podsAmong(cluster, podsIn(metadata))
        const undo = await host.hold(change, lifetime + (grace ?? 0))
        const failure = await awaitInjection(change.what, () => evidence(before), INJECTION + (grace ?? 0), signal)
        if (!failure) return { undo, evidence }
        await undo()
        throw failure
      },
    }
  })
}
