// Plans an experiment, and plans it again as its service comes into being. The policy judges every plan.
import type { SharedDrivers } from '../../drivers/registry.js'
import { isProvisioned, type Experiment } from '../../model/experiment.js'
import type { Aim } from '../../model/fault.js'
import type { Site } from '../../model/target.js'
import type { Footprint } from '../../policy/facts.js'
import type { Rules } from '../../policy/rules.js'
import { schedule, UNRECORDED } from '../../probes/scheduler.js'
import type { Journal } from '../../targets/journal.js'
import type { Sites } from '../../targets/sites.js'
import type { Authorizer } from '../authorize/authorizer.js'
import { declaredFootprint, plannedFootprint } from '../authorize/footprint.js'
import { claimTargets } from '../authorize/safeguards.js'
import type { Provision } from '../provision.js'
import type { World } from '../request.js'
import type { Progress } from '../result.js'
import type { Runtime } from '../run/runtime.js'
import {
  assignOperations,
  locate,
  planDeferred,
  planFaults,
  sitesOf,
  type PlannedFault,
  type Planning,
} from './plan.js'

/** A plan that the policy allows, with the rules that it was judged by. */
export interface Plan {
  planned: PlannedFault[]
  rules: Rules[]
  declared: Footprint
  /** Where the dependencies are that it touches. Default: all that have a relay. */
  aims?: Aim[]
}

/** Each method gives nothing if the policy refuses, and changes no target. */
export class Planner {
  constructor(
    private readonly experiment: Experiment,
    private readonly suite: {
      run: string
      nextTag: () => string
      world: World
      authorizer: Authorizer
      journal?: Journal
    },
    private readonly context: { sites: Sites; runtime: Runtime; provision: Provision; progress: Progress } & Pick<
      Planning,
      'sharedDrivers'
    >,
  ) {}

  /** The policy is asked about the file, and again about what the plan finds on the targets. */
  async first(): Promise<Plan | undefined> {
    const { sites, runtime, provision, progress } = this.context
    const declared = await declaredFootprint(this.experiment, sites)
    const decision = await this.suite.authorizer.decide(this.experiment, declared)
    runtime.scope.signal.throwIfAborted()
    progress.decision = decision
    if (decision.violations.length > 0) return undefined
    await provision.prepare()
    progress.provision = provision.listing
    return this.plan({ declared, rules: decision.rules }, isProvisioned(this.experiment))
  }

  /** Provisioning may have started containers, or shown which one a dependency is, so the policy is asked again. */
  async onceProvisioned(plan: Plan): Promise<Plan | undefined> {
    if (isProvisioned(this.experiment)) return this.plan(plan, false)
    return this.experiment.dependencies.length > 0 ? this.admit(plan) : plan
  }

  /** Plans the faults that had to wait for the processes of the background commands. */
  async onceStarted(plan: Plan): Promise<PlannedFault[] | undefined> {
    if (this.experiment.background.length === 0) return plan.planned
    const planned = await planDeferred(plan.planned, this.planning(plan.rules, false))
    return (await this.admit({ ...plan, planned }))?.planned
  }

  /** For one trial of a scan or a range, whose service is running. */
  async ofTrial(rules: Rules[], aims?: Aim[]): Promise<Plan | undefined> {
    const declared = await declaredFootprint(this.experiment, this.context.sites)
    return this.plan({ declared, rules, aims }, false, false)
  }

  /** For a neighbour that is to run later on the same stage, whose fixtures have to go in now. */
  async ofNeighbour(rules: Rules[]): Promise<Plan | undefined> {
    return this.plan({ declared: await declaredFootprint(this.experiment, this.context.sites), rules }, false)
  }

  /** Gives these faults one set of fixtures, which later plans for the stage will use. Throws if they cannot share it. */
  async shareFixtures(planned: PlannedFault[], rules: Rules[]): Promise<NonNullable<Planning['sharedDrivers']>> {
    const sharedDrivers = new Map<Site, SharedDrivers>()
    await assignOperations(planned, { ...this.planning(rules, false), sharedDrivers })
    return sharedDrivers
  }

  private async plan(
    known: Omit<Plan, 'planned'>,
    unprovisioned: boolean,
    isEarly = unprovisioned || this.experiment.background.length > 0,
  ): Promise<Plan | undefined> {
    const { experiment } = this
    const { sites, provision } = this.context
    const { journal } = this.suite
    const planning = this.planning(known.rules, isEarly)
    const planned = await planFaults(await locate(experiment, sites, unprovisioned), planning)
    const plan = await this.admit({ ...known, planned })
    if (!plan) return undefined
    if (journal) await claimTargets(experiment.name, planned, journal, provision.locks)
    await assignOperations(planned, planning)
    return plan
  }

  private async admit(plan: Plan): Promise<Plan | undefined> {
    const { sites, runtime, provision, progress } = this.context
    const { declared, planned, aims = provision.relays.aims } = plan
    const aliases = sitesOf(planned).flatMap((site) => (site.kind === 'ssh' ? site.names : []))
    const decide = async (lookIn?: Sites) =>
      this.suite.authorizer.decide(this.experiment, await plannedFootprint(declared, planned, aims, lookIn), aliases)
    // A host's own name for itself may bring in an environment that protects more.
    const rough = await decide()
    const decision = rough.protects && rough.violations.length === 0 ? await decide(sites) : rough
    runtime.scope.signal.throwIfAborted()
    Object.assign(progress, { decision, planned })
    return decision.violations.length === 0 ? { ...plan, rules: decision.rules } : undefined
  }

  private planning(rules: Rules[], early: boolean): Planning {
    const { run, nextTag, world } = this.suite
    const { runtime, provision } = this.context
    return {
      run,
      nextTag,
      early,
      pidsOf: (name) =>
        runtime.commands
          ?.find(({ process }) => process.name === name)
          ?.programs()
          .map(({ pid }) => pid) ?? [],
      sharedDrivers: this.context.sharedDrivers,
      keptCores: Math.max(...rules.map((own) => own.experiment_safety?.cpu_stress?.min_available_cores ?? 0)),
      inWorkflow: world.workflow !== undefined,
      fail: runtime.scope.end,
      relayOf: (name) => provision.relays.byName.get(name) ?? { commands: [], undo: [] },
      startLoad: async (name, rate) => {
        const probe = this.experiment.probes.find((candidate) => candidate.name === name)
        if (probe?.kind !== 'request') throw new Error(`no probe ${name}`)
        return schedule(
          { rate, timeout: probe.timeout },
          await probe.open(runtime.execContext),
          runtime.clock,
          UNRECORDED,
        )
      },
    }
  }
}
