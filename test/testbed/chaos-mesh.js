import { isIPv4 } from 'node:net'
import { isDeepStrictEqual } from 'node:util'
import { keepDoing } from './scope.js'

const GROUP = 'chaos-mesh.org'
const API = `/apis/${GROUP}/v1alpha1`
const FINALIZER = 'chaos-mesh/records'
const KINDS = ['DNS', 'HTTP', 'IO', 'Network', 'PhysicalMachine', 'Pod', 'Stress', 'Time'].map((kind) => `${kind}Chaos`)
const FAILED = { type: 'Failed', operation: 'Apply', timestamp: '2026-01-01T00:00:00Z' }
const UNITS = { us: 0.001, ms: 1, s: 1000, m: 60_000, h: 3_600_000 }

const plural = (kind) => kind.toLowerCase()
const isKill = ({ spec }) => ['pod-kill', 'container-kill'].includes(spec.action)

function schemalessCrd(kind) {
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } }
  const versions = [{ name: 'v1alpha1', served: true, storage: true, schema }]
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural(kind)}.${GROUP}` },
    spec: { group: GROUP, scope: 'Namespaced', names: { kind, plural: plural(kind) }, versions },
  }
}

async function installCrds(cluster) {
  if (process.env.CHAOS_MESH_CRDS) await cluster.kubectl('create', '-f', process.env.CHAOS_MESH_CRDS)
  else await cluster.apply({ apiVersion: 'v1', kind: 'List', items: KINDS.map(schemalessCrd) })
  await cluster.kubectl('wait', '--for=condition=Established', 'crd', '--all')
}

const millisecondsIn = (text) =>
  [...text.matchAll(/([\d.]+)(us|ms|s|m|h)/g)].reduce((sum, [, amount, unit]) => sum + amount * UNITS[unit], 0)

function hasExpired(resource) {
  if (!resource.spec.duration || isKill(resource)) return false
  return Date.now() >= Date.parse(resource.metadata.creationTimestamp) + millisecondsIn(resource.spec.duration)
}

/** What one NetworkChaos adds to a packet that a pod sends to an address, as the address stands before kube-proxy. */
function delayFrom({ spec, status }, pods, sender, address) {
  // The daemon compares the two as text.
  if (!(spec.delay?.latency > '0ms')) return 0
  const records = status?.experiment?.containerRecords?.filter(({ phase }) => phase === 'Injected') ?? []
  const side = (key) => records.filter(({ selectorKey }) => selectorKey === key).map(({ id }) => id)
  const addressOf = (id) => pods.find(({ metadata }) => `${metadata.namespace}/${metadata.name}` === id).status.podIP
  // Names resolve to nothing here. With no address left, all traffic is hit.
  const external = (spec.externalTargets ?? []).filter(isIPv4)
  const hits = (from, to) => {
    const matched = [...side(to).map(addressOf), ...external]
    return side(from).includes(sender) && (matched.length === 0 || matched.includes(address))
  }
  const { direction = 'to' } = spec
  const hit = (direction !== 'from' && hits('.', '.Target')) || (direction !== 'to' && hits('.Target', '.'))
  return hit ? millisecondsIn(spec.delay.latency) : 0
}

function howMany({ mode, value }, total) {
  const share = Math.ceil((total * value) / 100)
  return { one: 1, all: total, fixed: Number(value), 'fixed-percent': share, 'random-max-percent': share }[mode]
}

// As in Chaos Mesh, a list of pods overrides every other selector.
function selects(selector, home, { metadata: { namespace, name, labels = {} } }) {
  if (selector.pods) return Boolean(selector.pods[namespace]?.includes(name))
  return (
    (selector.namespaces ?? [home]).includes(namespace) &&
    Object.entries(selector.labelSelectors ?? {}).every(([key, value]) => labels[key] === value)
  )
}

async function select(api, { kind, metadata, spec }) {
  const record = (id, selectorKey) => ({ id, selectorKey, phase: 'Not Injected', injectedCount: 0, recoveredCount: 0 })
  if (kind === 'PhysicalMachineChaos') return (spec.address ?? []).map((address) => record(address, '.'))
  const { items } = await api('GET', '/api/v1/pods')
  const pick = (side, selectorKey) => {
    const pods = items.filter((pod) => selects(side.selector ?? {}, metadata.namespace, pod))
    return pods.slice(0, howMany(side, pods.length)).flatMap((pod) => {
      const id = `${pod.metadata.namespace}/${pod.metadata.name}`
      const perContainer = /^(Stress|IO|Time|DNS)/.test(kind) || spec.action === 'container-kill'
      if (!perContainer) return [record(id, selectorKey)]
      const names = pod.spec.containers.map(({ name }) => name)
      const containers = spec.containerNames?.filter((name) => names.includes(name)) ?? names.slice(0, 1)
      return containers.map((container) => record(`${id}/${container}`, selectorKey))
    })
  }
  return [...pick(spec, '.'), ...(spec.target?.selector ? pick(spec.target, '.Target') : [])]
}

function toStatus(records, desiredPhase) {
  const condition = (type, holds) => ({ type, status: holds ? 'True' : 'False' })
  const all = (phase) => records.every((record) => record.phase === phase)
  return {
    conditions: [
      condition('Selected', records.length > 0),
      condition('AllInjected', records.length > 0 && all('Injected')),
      condition('AllRecovered', all('Not Injected')),
      condition('Paused', false),
    ],
    experiment: { desiredPhase, ...(records.length > 0 && { containerRecords: records }) },
  }
}

function reportNoPods(api, { apiVersion, kind, metadata: { namespace, name, uid } }) {
  return api('POST', `/api/v1/namespaces/${namespace}/events`, {
    metadata: { name: `${name}.${uid}` },
    involvedObject: { apiVersion, kind, namespace, name, uid },
    type: 'Warning',
    reason: 'Failed',
    message: 'Failed to select targets: no pod is selected',
  })
}

async function advance(
  cluster,
  resource,
  record,
  { stopping, neverInjects, stuckFinalizer, ignoresSigterm, failsWith },
) {
  // A NetworkChaos waits for the daemon, and goes on waiting when it is deleted.
  if (failsWith) return { ...record, phase: 'Not Injected/Wait', events: [{ ...FAILED, message: failsWith }] }
  const [namespace, pod] = record.id.split('/')
  const failsPod = resource.spec.action === 'pod-failure'
  if (!stopping && !neverInjects && record.phase !== 'Injected') {
    if (failsPod) {
      const { spec } = await cluster.api('GET', `/api/v1/namespaces/${namespace}/pods/${pod}`)
      cluster.kubelet.failing.set(
        record.id,
        Date.now() + (ignoresSigterm ? spec.terminationGracePeriodSeconds * 1000 : 0),
      )
    }
    if (resource.spec.action === 'pod-kill') await cluster.api('DELETE', `/api/v1/namespaces/${namespace}/pods/${pod}`)
    return { ...record, phase: 'Injected', injectedCount: 1 }
  }
  if (stopping && !stuckFinalizer && record.phase === 'Injected') {
    if (failsPod) cluster.kubelet.failing.delete(record.id)
    return { ...record, phase: 'Not Injected', recoveredCount: 1 }
  }
  return record
}

// One step a pass, so that a client can see records that are selected and not yet injected.
async function reconcile(cluster, resource, behaviour) {
  const { kind, metadata } = resource
  const stopping = Boolean(metadata.deletionTimestamp) || hasExpired(resource)
  const known = resource.status?.experiment?.containerRecords ?? []
  let records = await Promise.all(known.map((record) => advance(cluster, resource, record, { ...behaviour, stopping })))
  if (known.length === 0 && !stopping) {
    records = behaviour.selectsNothing ? [] : await select(cluster.api, resource)
    if (records.length === 0 && !resource.status) await reportNoPods(cluster.api, resource)
  }
  const forced = metadata.annotations?.['chaos-mesh.chaos-mesh.org/cleanFinalizer'] === 'forced'
  const released = metadata.deletionTimestamp && (forced || !(behaviour.stuckFinalizer ?? behaviour.failsWith))
  const path = `${API}/namespaces/${metadata.namespace}/${plural(kind)}/${metadata.name}`
  const status = toStatus(records, stopping ? 'Stop' : 'Run')
  // A resource that was deleted before it was first seen cannot be given a finalizer any more.
  const finalizers = released ? [] : metadata.deletionTimestamp ? metadata.finalizers : [FINALIZER]
  if (isDeepStrictEqual([finalizers, status], [metadata.finalizers, resource.status])) return
  await cluster.api('PATCH', path, { metadata: { finalizers }, status })
}

/**
 * Installs Chaos Mesh's CRDs (from the folder in CHAOS_MESH_CRDS, else schemaless ones) and stands in for its
 * controller: it writes status and holds the finalizer, and only `pod-kill` and `pod-failure` have an effect.
 * `delay(namespace, pod, address)` is what the real daemon would add to that pod's packets now. `behave(namespace,
 * { neverInjects, selectsNothing, stuckFinalizer, ignoresSigterm, failsWith })` replaces a namespace's behaviour.
 * `resources(namespace)` lists what exists now, and `seen(namespace)` all that ever did, as first seen.
 */
export async function startChaosMesh(t, cluster) {
  await installCrds(cluster)
  const behaviours = new Map()
  const seen = new Map()
  const within = (namespace) => (resource) => !namespace || resource.metadata.namespace === namespace

  async function resources(namespace) {
    const lists = await Promise.all(KINDS.map((kind) => cluster.api('GET', `${API}/${plural(kind)}`)))
    return lists.flatMap((list) => list?.items ?? []).filter(within(namespace))
  }

  keepDoing(
    t,
    async () => {
      // A test may take the API away on purpose.
      for (const resource of await resources().catch(() => [])) {
        if (!seen.has(resource.metadata.uid)) seen.set(resource.metadata.uid, resource)
        await reconcile(cluster, resource, behaviours.get(resource.metadata.namespace) ?? {})
      }
    },
    200,
  )

  return {
    resources,
    async delay(namespace, pod, address) {
      const [{ items }, live] = await Promise.all([cluster.api('GET', '/api/v1/pods'), resources(namespace)])
      return live.reduce((sum, resource) => sum + delayFrom(resource, items, `${namespace}/${pod}`, address), 0)
    },
    seen: (namespace) => [...seen.values()].filter(within(namespace)),
    behave: (namespace, behaviour) => void behaviours.set(namespace, behaviour),
  }
}
