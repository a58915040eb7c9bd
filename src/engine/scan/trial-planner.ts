// Plans a scan's trials. Each is an ordinary experiment to the policy.
import { faultOn, stopOfService, trialOf } from '../../config/scan.js'
import type { Experiment } from '../../model/experiment.js'
import type { Fault } from '../../model/fault.js'
import type { Violation } from '../../model/result.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import type { Subject } from '../../scan/case.js'
import { trialsOf } from '../../scan/selection.js'
import type { TrialType } from '../../scan/trials/trial-type.js'
import { secureTargets } from '../authorize/safeguards.js'
import { Planner, type Plan } from '../plan/planner.js'
import { SCAN_LIFETIME } from '../plan/stage.js'
import type { RelayedDependency } from '../relays/relayed-dependency.js'
import type { Progress } from '../result.js'
import type { RunContext } from '../run-context.js'
import type { Suite } from '../suite-context.js'
import type { Budget, PlannedTrial, Refusal } from './service.js'

const SHORTEST = { needed: 1000, longest: 1000, spent: 0 }

const explain = ({ type, message, hint }: Violation) => ({
  message: `The policy refuses it (${type}): ${message}`,
  hint,
})

export class TrialPlanner {
  private secured?: Promise<unknown>

  constructor(
    private readonly experiment: Experiment,
    private readonly suite: Suite,
    private readonly context: RunContext,
    private readonly rules: Plan['rules'],
  ) {}

  get mostFaultTime(): number {
    return Math.min(...this.rules.map(({ max_duration = Infinity }) => max_duration))
  }

  /** The trial gets as long as it may need, unless the policy leaves less than that. */
  plan(
    relayed: RelayedDependency,
    subject: Subject,
    trial: TrialType,
    budget: Budget,
  ): Promise<PlannedTrial | Refusal> {
    return this.planFault(faultOn(subject, trial, this.experiment), [relayed], budget)
  }

  /** Why the policy does not let the scan stop the service, if it does not. */
  async refusalOfStop(): Promise<Refusal | undefined> {
    const plan = await this.planFault(stopOfService(), [], SHORTEST)
    return 'faults' in plan ? undefined : plan
  }

  /** Why the policy allows no trial on it, if it allows none. */
  async refusalOf(relayed: RelayedDependency): Promise<Refusal | undefined> {
    const subject = { id: '', name: relayed.dependency.name, address: '', isHttp: true }
    let first: Refusal | undefined
    for (const trial of trialsOf(subject)) {
      const plan = await this.plan(relayed, subject, trial, SHORTEST)
      if ('faults' in plan) return undefined
      first ??= plan
    }
    return first
  }

  private async planFault(fault: Fault, relays: RelayedDependency[], budget: Budget): Promise<PlannedTrial | Refusal> {
    const { experiment, suite, context, rules } = this
    const { needed, longest, spent } = budget
    const allowed = this.mostFaultTime - spent
    const duration = Math.max(needed, Math.min(longest, allowed))
    const progress: Progress = { warnings: [] }
    const dependencies = relays.map(({ dependency }) => dependency)
    const planner = new Planner(trialOf(experiment, dependencies, fault, duration, spent), suite, {
      ...context,
      progress,
    })
    const aims = relays.map(({ redirect }) => redirect.aim)
    const plan = await unlessAborted(planner.ofTrial(rules, aims), context.scope.signal)
    if (!plan) return explain(progress.decision?.violations[0] ?? { type: 'undecided', message: '', hint: '' })
    await (this.secured ??= secureTargets(
      plan.planned,
      { ...suite, rules: plan.rules, lifetime: SCAN_LIFETIME },
      context.scope,
    ))
    return { faults: plan.planned, duration }
  }
}
