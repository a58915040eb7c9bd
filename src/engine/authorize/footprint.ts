// What an experiment will hit, as the policy needs to know it.
import { asChaosError } from '../../model/errors.js'
import type { Experiment, ScheduledFault } from '../../model/experiment.js'
import type { Aim, Demand } from '../../model/fault.js'
import { familyOf } from '../../model/network.js'
import { destinationsOf } from '../../model/probe.js'
import { mostPicked, parseSshAddress, podLock, type ClusterSite, type Site } from '../../model/target.js'
import type { Footprint } from '../../policy/facts.js'
import { isThisMachine } from '../../runtime/this-machine.js'
import type { Sites } from '../../targets/sites.js'
import { podsOf, sitesOf, type PlannedFault } from '../plan/plan.js'

// Probes that send another machine more requests a second than this count as a traffic spike.
const MOST_PROBING = 500

const unique = (items: (string | undefined)[]) => [...new Set(items)].filter((item) => item !== undefined)

function floodsOf({ probes }: Experiment): Footprint['flooded'] {
  const requests = probes
    .filter((probe) => probe.kind === 'request')
    .flatMap((probe) => destinationsOf(probe).map(({ host }) => ({ host, rate: probe.rate })))
  return unique(requests.map(({ host }) => host))
    .map((host) => ({ host, rate: requests.reduce((sum, one) => sum + (one.host === host ? one.rate : 0), 0) }))
    .filter(({ host, rate }) => rate > MOST_PROBING && !isThisMachine(host))
}

/** From the file and the kubeconfig alone: no target is contacted. */
export async function declaredFootprint(experiment: Experiment, sites: Sites): Promise<Footprint> {
  const { faults } = experiment
  const clusters: ClusterSite[] = []
  for (const { target } of faults) if (target.kubernetes) clusters.push(await sites.cluster(target.kubernetes))
  const listed = faults.flatMap(({ target }) => target.hosts?.map((address) => parseSshAddress(address).host) ?? [])
  const flooded = floodsOf(experiment)
  const reached = [...faults.flatMap(({ demand }) => demand.hosts ?? []), ...flooded.map(({ host }) => host)]
  const hosts = unique([...listed, ...reached])
  const named = faults.flatMap(({ target, demand }) => [
    target.service,
    target.container,
    ...(target.kubernetes?.containers ?? []),
    ...(demand.services ?? []),
  ])
  const dependencies = experiment.dependencies.flatMap(({ name, host, client }) => [
    name,
    familyOf(host) ? undefined : host,
    client,
  ])
  const picked = ({ target }: ScheduledFault) => (target.hosts ? mostPicked(target, new Set(target.hosts).size) : 1)
  return {
    hosts,
    flooded,
    contexts: unique(clusters.map(({ context }) => context)),
    namespaces: unique([
      ...clusters.map(({ namespace }) => namespace),
      ...faults.flatMap(({ demand }) => demand.namespaces ?? []),
    ]),
    names: unique([experiment.target.service, ...named, ...hosts, ...dependencies]),
    count: Math.max(0, ...faults.map(picked)),
    demands: faults.map(({ start_after, duration, demand }, index) => ({
      start_after,
      duration,
      demand,
      targets: [],
      machine: `target ${index}`,
    })),
  }
}

const namesOn = (site: Site) => (site.kind === 'kubernetes' ? site.pods.map(({ name }) => name) : site.names)

/** Adds the names of the services that run where the fault aims or, if the look-up fails, the reason why. */
async function withOccupants(demand: Demand, site: Site, sites: Sites): Promise<Demand> {
  if (site.kind === 'kubernetes' || (site.kind !== 'container' && !demand.aim)) return demand
  try {
    return { ...demand, services: [...(demand.services ?? []), ...(await sites.occupants(site, demand.aim ?? {}))] }
  } catch (error) {
    const { message: why, hint } = asChaosError(error)
    return { ...demand, unknown: { ...demand.unknown, names: { why, hint } } }
  }
}

/**
 * Adds what planning learned on the targets. Given `lookIn`, it also looks up which services run behind each fault's
 * pids and ports, and behind `aims` (the dependencies' addresses).
 */
export async function plannedFootprint(
  declared: Footprint,
  planned: PlannedFault[],
  aims: Aim[],
  lookIn?: Sites,
): Promise<Footprint> {
  const demands = await Promise.all(
    planned.flatMap(({ fault, sitePlans }) =>
      sitePlans.map(async (sitePlan) => {
        const { site, plan } = sitePlan
        const known: Demand = { ...fault.demand, ...plan.demand }
        const demand = lookIn ? await withOccupants(known, site, lookIn) : known
        const machine = site.kind === 'container' ? site.host.label : site.label
        const targets =
          site.kind === 'kubernetes'
            ? [...podsOf(sitePlan).map((pod) => podLock(site.context, pod)), ...(demand.hosts ?? [])]
            : site.locks
        return { start_after: fault.start_after, duration: fault.duration, targets, machine, demand }
      }),
    ),
  )
  if (lookIn) {
    for (const aim of aims) {
      const demand = await withOccupants({ aim }, lookIn.local, lookIn)
      demands.push({ start_after: 0, duration: 1, targets: [], machine: 'a dependency', demand })
    }
  }
  const services = demands.flatMap(({ demand }) => demand.services ?? [])
  const sites = sitesOf(planned)
  const pods = demands.flatMap(({ demand }) => [...(demand.pods?.candidates ?? []), ...(demand.peers ?? [])])
  const others = demands.reduce((sum, { demand }) => sum + (demand.pods?.most ?? 0), 0)
  const hosts = unique(planned.flatMap(({ fault }) => (fault.selectsPods ? (fault.demand.hosts ?? []) : [])))
  return {
    ...declared,
    namespaces: unique([...declared.namespaces, ...pods.map(({ namespace }) => namespace)]),
    names: unique([...declared.names, ...sites.flatMap(namesOn), ...services, ...pods.map(({ name }) => name)]),
    count: new Set(sites.flatMap(({ locks }) => locks)).size + others + hosts.length,
    demands,
  }
}
