// What an experiment will hit, as the policy needs to know it.
import type { Experiment, ScheduledFault } from '../model/experiment.js'
import type { Demand } from '../model/fault.js'
import { mostPicked, parseSshAddress, type ClusterSite, type Site } from '../model/target.js'
import type { Reach } from '../policy/facts.js'
import type { Sites } from '../targets/sites.js'
import type { PlannedFault } from './plan.js'

const unique = (items: (string | undefined)[]) => [...new Set(items)].filter((item) => item !== undefined)

/** From the file and the kubeconfig alone: no target is contacted. */
export async function declaredReach(experiment: Experiment, sites: Sites): Promise<Reach> {
  const { faults } = experiment
  const clusters: ClusterSite[] = []
  for (const { target } of faults) if (target.kubernetes) clusters.push(await sites.cluster(target.kubernetes))
  const listed = faults.flatMap(({ target }) => target.hosts?.map((address) => parseSshAddress(address).host) ?? [])
  const hosts = unique([...listed, ...faults.flatMap(({ demand }) => demand.hosts ?? [])])
  const named = faults.flatMap(({ target, demand }) => [target.service, target.container, ...(demand.services ?? [])])
  const picked = ({ target }: ScheduledFault) => (target.hosts ? mostPicked(target, new Set(target.hosts).size) : 1)
  return {
    hosts,
    contexts: unique(clusters.map(({ context }) => context)),
    namespaces: unique([
      ...clusters.map(({ namespace }) => namespace),
      ...faults.flatMap(({ demand }) => demand.namespaces ?? []),
    ]),
    names: unique([experiment.target.service, ...named, ...hosts]),
    count: Math.max(...faults.map(picked)),
    demands: faults.map(({ start_after, duration, demand }, index) => ({
      start_after,
      duration,
      demand,
      site: `target ${index}`,
    })),
  }
}

const namesOn = (site: Site) => (site.kind === 'kubernetes' ? site.pods.map(({ name }) => name) : site.names)

/** With what the plan learned on the targets. */
export function plannedReach(declared: Reach, planned: PlannedFault[]): Reach {
  const demands = planned.flatMap(({ fault, placed }) =>
    placed.map(({ site, plan }) => {
      const demand: Demand = { ...fault.demand, ...plan.demand }
      return { start_after: fault.start_after, duration: fault.duration, site: site.label, demand }
    }),
  )
  const sites = planned.flatMap(({ placed }) => placed.map(({ site }) => site))
  const pods = demands.flatMap(({ demand }) => [...(demand.pods?.candidates ?? []), ...(demand.peers ?? [])])
  const others = demands.reduce((sum, { demand }) => sum + (demand.pods?.most ?? 0), 0)
  const hosts = unique(planned.flatMap(({ fault }) => (fault.selectsPods ? (fault.demand.hosts ?? []) : [])))
  return {
    ...declared,
    namespaces: unique([...declared.namespaces, ...pods.map(({ namespace }) => namespace)]),
    names: unique([...declared.names, ...sites.flatMap(namesOn), ...pods.map(({ name }) => name)]),
    count: new Set(sites.flatMap(({ locks }) => locks)).size + others + hosts.length,
    demands,
  }
}
