// What the faults that Chaos Mesh injects have in common.
import type { PlanContext } from '../../../model/fault.js'
import { BACKSTOP, MANAGED_BY, PODS_ANNOTATION, RUN_LABEL, type ResourceStep } from '../../../model/step.js'
import type { ClusterSite, Pod } from '../../../model/target.js'

export const API_VERSION = 'chaos-mesh.org/v1alpha1'

/** Where Chaos Mesh puts a network fault that names no device. */
export const DEFAULT_DEVICE = 'eth0'

/** Names each pod, so that Chaos Mesh hits exactly the ones that the policy judged. */
export function exactly(pods: Pod[]) {
  const namespaces = [...new Set(pods.map((pod) => pod.namespace))]
  const namesIn = (namespace: string) => pods.filter((pod) => pod.namespace === namespace).map((pod) => pod.name)
  return { mode: 'all', selector: { namespaces, pods: Object.fromEntries(namespaces.map((n) => [n, namesIn(n)])) } }
}

export function resource(
  kind: string,
  spec: Record<string, unknown>,
  { site, run, tag, duration }: PlanContext<ClusterSite>,
  { pods = site.pods, namespace = site.namespace } = {},
): ResourceStep {
  const metadata = {
    name: `chaos-action-${tag}`,
    namespace,
    labels: { ...MANAGED_BY, [RUN_LABEL]: run },
    annotations: { [PODS_ANNOTATION]: pods.map((pod) => `${pod.namespace}/${pod.name}`).join() },
  }
  const grace = spec.action === 'pod-failure' ? Math.max(...pods.map((pod) => pod.grace)) : undefined
  const limit = `${Math.ceil((duration + BACKSTOP + (grace ?? 0)) / 1000)}s`
  return {
    kind: 'resource',
    grace,
    manifest: { apiVersion: API_VERSION, kind, metadata, spec: { ...spec, duration: limit } },
  }
}

/** A fault on the site's pods. */
export const onPods = (
  kind: string,
  spec: Record<string, unknown>,
  on: PlanContext<ClusterSite>,
  alsoHit: Pod[] = [],
) => ({
  mechanism: `Chaos Mesh ${kind}`,
  steps: [resource(kind, { ...exactly(on.site.pods), ...spec }, on, { pods: [...on.site.pods, ...alsoHit] })],
})

/** The smallest limit among the containers that a stressor enters: those named, else each pod's first. */
export function smallestLimit(pods: Pod[], containers: string[] | undefined, resource: 'cores' | 'memory') {
  const entered = pods.flatMap((pod) =>
    containers ? pod.containers.filter(({ name }) => containers.includes(name)) : pod.containers.slice(0, 1),
  )
  const smallest = Math.min(...entered.map((container) => container[resource] ?? Infinity))
  return Number.isFinite(smallest) ? smallest : undefined
}
