// `kubectl port-forward` keeps to one pod and enters it from within, so a probe behind it can miss a fault altogether.
import { ChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import { isVast } from '../../model/network.js'
import { destinationsOf } from '../../model/probe.js'
import type { Step } from '../../model/step.js'
import type { Pod } from '../../model/target.js'
import { podsBehind, portForwardAt } from '../../targets/port-forward.js'
import type { Sites } from '../../targets/sites.js'
import { podsOf, type PlannedFault, type SitePlan } from './plan.js'

const OTHER_WAYS = 'Probe through an Ingress, a load balancer or a NodePort'

/** A network fault with no other side is meant for the pod's callers too. One on `lo` does meet a forward. */
function isForCallers(step: Step): boolean {
  if (step.kind !== 'resource' || step.manifest.kind !== 'NetworkChaos') return false
  const { target, externalTargets, device } = step.manifest.spec
  const addresses = (externalTargets ?? []) as string[]
  return device !== 'lo' && (addresses.some(isVast) || (!target && addresses.length === 0))
}

/** Why requests that end in one of these pods may not meet the fault, and the way out. */
function missOf(behind: Pod[], sitePlan: SitePlan): { why: string; hint: string } | undefined {
  const hit = behind.filter((pod) => podsOf(sitePlan).some(({ uid }) => uid === pod.uid))
  if (hit.length === 0) return undefined
  if (sitePlan.plan.steps.some(isForCallers)) {
    const hint = `${OTHER_WAYS}. To test the pod's own calls, name their other side as \`peer\` or \`external_targets\`.`
    return { why: "bypasses the pod's network", hint }
  }
  if (hit.length === behind.length) return undefined
  const why = `keeps to one of ${behind.length} pods, of which the fault hits ${hit.length}`
  return { why, hint: `${OTHER_WAYS}, or hit every pod with \`mode: all\`.` }
}

/** Throws if a probe could pass without having met a fault. Any forward must be up by now. */
export async function assertProbesMeetPods(
  { probes }: Experiment,
  planned: PlannedFault[],
  sites: Sites,
): Promise<void> {
  const onPods = planned.flatMap(({ fault, sitePlans }) =>
    sitePlans.flatMap((sitePlan) =>
      sitePlan.site.kind === 'kubernetes' ? { fault, sitePlan, context: sitePlan.site.context } : [],
    ),
  )
  if (onPods.length === 0) return
  const destinations = probes.flatMap((probe) =>
    probe.kind === 'request' ? destinationsOf(probe).map(({ host, port }) => ({ name: probe.name, host, port })) : [],
  )
  for (const destination of destinations) {
    const forward = await portForwardAt(destination)
    const inContext = onPods.filter(({ context }) => context === (forward?.context ?? context))
    if (!forward || inContext.length === 0) continue
    const cluster = await sites.cluster({ context: forward.context, namespace: forward.namespace })
    const faults = inContext.filter(
      ({ context, sitePlan }) =>
        context === cluster.context && podsOf(sitePlan).some(({ namespace }) => namespace === cluster.namespace),
    )
    const behind = faults.length > 0 ? await podsBehind(forward, cluster) : []
    for (const { fault, sitePlan } of faults) {
      const miss = missOf(behind, sitePlan)
      if (!miss) continue
      const message = `The probe ${destination.name} cannot be shown to meet the ${fault.type} fault: it goes through \`kubectl port-forward ${forward.resource}\`, which ${miss.why}. Nothing was injected.`
      throw new ChaosError(message, miss.hint, { verdict: 'inconclusive' })
    }
  }
}
