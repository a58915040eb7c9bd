// From an experiment to the operations that carry it out. Nothing here changes a target.
import type { RigContext } from '../drivers/driver.js'
import { rig, type Rigged } from '../drivers/rig.js'
import type { Experiment, ScheduledFault } from '../model/experiment.js'
import type { FaultPlan, PlanContext } from '../model/fault.js'
import type { FaultResult } from '../model/result.js'
import type { Site } from '../model/target.js'
import type { Sites } from '../targets/sites.js'

/** One fault on one of its sites. */
export interface Placed {
  site: Site
  plan: FaultPlan
  rigged: Rigged[]
}

export interface PlannedFault {
  fault: ScheduledFault
  placed: Placed[]
}

export type Planning = Pick<PlanContext, 'run' | 'keptCores' | 'inWorkflow' | 'early'> & {
  /** A new one for each call, unique among all runs. */
  nextTag: () => string
  startLoad: RigContext['startLoad']
}

export type Located = { fault: ScheduledFault; sites: Site[] }[]

export async function locate({ faults }: Experiment, sites: Sites): Promise<Located> {
  const located: Located = []
  for (const fault of faults) {
    const { target, selectsPods } = fault
    located.push({
      fault,
      sites: selectsPods && target.kubernetes ? [await sites.cluster(target.kubernetes)] : await sites.of(target),
    })
  }
  return located
}

export async function planFaults(located: Located, planning: Planning): Promise<PlannedFault[]> {
  const planned: PlannedFault[] = []
  for (const { fault, sites } of located) {
    const place = async (site: Site): Promise<Placed> => {
      const plan = await fault.plan({ ...planning, site, tag: planning.nextTag(), duration: fault.duration })
      return { site, plan, rigged: [] }
    }
    planned.push({ fault, placed: await Promise.all(sites.map(place)) })
  }
  return planned
}

/** Drivers see all of a site's steps at once, so that faults with one scope share their plumbing. */
export async function rigFaults(planned: PlannedFault[], { nextTag, startLoad }: Planning): Promise<void> {
  const all = planned.flatMap(({ placed }) => placed)
  const rigSite = async (site: Site) => {
    const here = all.filter((placed) => placed.site === site)
    const rigged = await rig(
      here.flatMap(({ plan }) => plan.steps),
      { site, tag: nextTag().replaceAll('-', '_'), startLoad },
    )
    for (const placed of here) placed.rigged = placed.plan.steps.flatMap((step) => rigged.get(step) ?? [])
  }
  await Promise.all([...new Set(all.map(({ site }) => site))].map(rigSite))
}

/** Plans again, now that the background commands are up, the faults that had to wait for them. */
export async function planDeferred(planned: PlannedFault[], planning: Planning): Promise<void> {
  const waiting = planned.filter(({ placed }) => placed.some(({ plan }) => plan.deferred))
  const located = waiting.map(({ fault, placed }) => ({ fault, sites: placed.map(({ site }) => site) }))
  const fresh = await planFaults(located, { ...planning, early: false })
  await rigFaults(fresh, planning)
  waiting.forEach((entry, index) => Object.assign(entry, fresh[index]))
}

export function podsOf({ site, plan }: Placed) {
  return site.kind === 'kubernetes' ? [...site.pods, ...(plan.demand?.pods?.candidates ?? [])] : []
}

/** The fault as a plan shows it: nothing has landed, and nothing is in place. */
export function describeFault({ fault, placed }: PlannedFault): FaultResult {
  const listing = (lines: (rigged: Rigged) => string[]) =>
    placed.flatMap(({ site, plan, rigged }) => [
      ...(site.kind === 'ssh' ? [`# on ${site.label}`] : []),
      ...(plan.deferred
        ? ['# the process is looked up once the background commands are ready']
        : rigged.flatMap(lines)),
    ])
  const targetsOf = (entry: Placed) =>
    podsOf(entry).length > 0 ? podsOf(entry).map(({ name }) => `pod ${name}`) : entry.site.label
  return {
    type: fault.type,
    summary: fault.summary,
    targets: fault.demand.hosts?.length ? fault.demand.hosts : placed.flatMap(targetsOf),
    mechanism: [...new Set(placed.map(({ plan }) => plan.mechanism))].join(', '),
    commands: listing(({ plumbing, operation }) => [...plumbing, operation].flatMap(({ commands }) => commands)),
    undo: listing(({ plumbing, operation }) => [operation, ...plumbing].flatMap(({ undo }) => undo)),
    landed: false,
    removed: true,
    evidence: '',
  }
}
