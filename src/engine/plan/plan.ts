// From an experiment to the operations that carry it out. Nothing here changes a target.
import type { DriverContext } from '../../drivers/driver.js'
import { driveSteps, type SharedDrivers, type StepOperations } from '../../drivers/registry.js'
import type { Experiment, ScheduledFault } from '../../model/experiment.js'
import type { FaultPlan, PlanContext } from '../../model/fault.js'
import type { FaultResult } from '../../model/result.js'
import type { Site } from '../../model/target.js'
import type { Sites } from '../../targets/sites.js'

/** One fault on one of its sites. */
export interface SitePlan {
  site: Site
  plan: FaultPlan
  operations: StepOperations[]
}

export interface PlannedFault {
  fault: ScheduledFault
  sitePlans: SitePlan[]
}

export type Planning = Pick<PlanContext, 'run' | 'keptCores' | 'inWorkflow' | 'early' | 'pidsOf'> & {
  /** A new one for each call, unique among all runs. */
  nextTag: () => string
  /** The fixtures that later plans must reuse, when several experiments or steps share a stage. */
  sharedDrivers?: Map<Site, SharedDrivers>
} & Pick<DriverContext, 'startLoad' | 'fail' | 'relayOf'>

type FaultSites = { fault: ScheduledFault; sites: Site[] }[]

/** While `containersToCome`, a fault on a container gets no site. */
export async function locate({ faults }: Experiment, sites: Sites, containersToCome: boolean): Promise<FaultSites> {
  const located: FaultSites = []
  for (const fault of faults) {
    const { target, selectsPods } = fault
    if (containersToCome && target.container !== undefined) {
      located.push({ fault, sites: [] })
      continue
    }
    located.push({
      fault,
      sites: selectsPods && target.kubernetes ? [await sites.cluster(target.kubernetes)] : await sites.of(target),
    })
  }
  return located
}

export async function planFaults(located: FaultSites, planning: Planning): Promise<PlannedFault[]> {
  const planned: PlannedFault[] = []
  for (const { fault, sites } of located) {
    const place = async (site: Site): Promise<SitePlan> => {
      const plan = await fault.plan({ ...planning, site, tag: planning.nextTag(), duration: fault.duration })
      return { site, plan, operations: [] }
    }
    planned.push({ fault, sitePlans: await Promise.all(sites.map(place)) })
  }
  return planned
}

/** Drivers see all of a site's steps at once, so that faults with one scope share their fixtures. */
export async function assignOperations(
  planned: PlannedFault[],
  { nextTag, startLoad, fail, relayOf, sharedDrivers }: Planning,
): Promise<void> {
  const all = planned.flatMap(({ sitePlans }) => sitePlans)
  const assignOn = async (site: Site) => {
    const here = all.filter((sitePlan) => sitePlan.site === site)
    if (!sharedDrivers?.has(site)) sharedDrivers?.set(site, new Map())
    const operations = await driveSteps(
      here.flatMap(({ plan }) => plan.steps),
      { site, tag: nextTag().replaceAll('-', '_'), startLoad, fail, relayOf },
      sharedDrivers?.get(site),
    )
    for (const sitePlan of here) sitePlan.operations = sitePlan.plan.steps.flatMap((step) => operations.get(step) ?? [])
  }
  await Promise.all([...new Set(all.map(({ site }) => site))].map(assignOn))
}

/** With the faults that had to wait for the background commands planned again, now that those are up. */
export async function planDeferred(planned: PlannedFault[], planning: Planning): Promise<PlannedFault[]> {
  const waiting = planned.filter(({ sitePlans }) => sitePlans.some(({ plan }) => plan.deferred))
  const located = waiting.map(({ fault, sitePlans }) => ({ fault, sites: sitePlans.map(({ site }) => site) }))
  const fresh = await planFaults(located, { ...planning, early: false })
  await assignOperations(fresh, planning)
  return planned.map((entry) => fresh.find(({ fault }) => fault === entry.fault) ?? entry)
}

export function podsOf({ site, plan }: SitePlan) {
  return site.kind === 'kubernetes' ? [...site.pods, ...(plan.demand?.pods?.candidates ?? [])] : []
}

export const sitesOf = (planned: PlannedFault[]) => [
  ...new Set(planned.flatMap(({ sitePlans }) => sitePlans.map(({ site }) => site))),
]

export const fixturesOf = ({ sitePlans }: PlannedFault) =>
  sitePlans.flatMap(({ operations }) => operations.flatMap(({ fixtures }) => fixtures))

/** The fault as a plan shows it: nothing has landed, and nothing is in place. */
export function describeFault({ fault, sitePlans }: PlannedFault): FaultResult {
  const listing = (lines: (operations: StepOperations) => string[]) =>
    sitePlans.flatMap(({ site, plan, operations }) => [
      ...(site.kind === 'ssh' ? [`# on ${site.label}`] : []),
      ...(plan.deferred
        ? ['# the process is looked up once the background commands are ready']
        : operations.flatMap(lines)),
    ])
  const { container } = fault.target
  const toCome = sitePlans.length === 0 && container !== undefined ? [`container ${container}`] : []
  const targetsOf = (entry: SitePlan) =>
    podsOf(entry).length > 0 ? podsOf(entry).map(({ name }) => `pod ${name}`) : entry.site.label
  return {
    type: fault.type,
    name: fault.name,
    summary: fault.summary,
    targets: fault.demand.hosts?.length ? fault.demand.hosts : [...toCome, ...sitePlans.flatMap(targetsOf)],
    mechanism: [...new Set(sitePlans.map(({ plan }) => plan.mechanism))].join(', '),
    commands: listing(({ fixtures, operation }) => [...fixtures, operation].flatMap(({ commands }) => commands)),
    undo: listing(({ fixtures, operation }) => [operation, ...fixtures].flatMap(({ undo }) => undo)),
    landed: false,
    removed: true,
    evidence: '',
  }
}
