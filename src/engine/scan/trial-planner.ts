// Plans a scan's trials. Each is an ordinary experiment to the policy.
import { trialOf } from '../../config/scan.js'
import type { Experiment } from '../../model/experiment.js'
import type { Violation } from '../../model/result.js'
import { unlessAborted } from '../../runtime/abort-scope.js'
import { TRIALS } from '../../scan/trials/registry.js'
import type { TrialType } from '../../scan/trials/trial-type.js'
import { secureTargets } from '../authorize/safeguards.js'
import { Planner, type Plan } from '../plan/planner.js'
import { SCAN_LIFETIME } from '../plan/stage.js'
import type { RelayedDependency } from '../relays/relayed-dependency.js'
import type { Progress } from '../result.js'
import type { RunContext } from '../run-context.js'
import type { Suite } from '../suite-context.js'
import type { Budget, PlannedTrial, Refusal } from './service.js'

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
  async plan(relayed: RelayedDependency, trial: TrialType, budget: Budget): Promise<PlannedTrial | Refusal> {
    const { experiment, suite, context, rules } = this
    const { needed, longest, spent } = budget
    const allowed = this.mostFaultTime - spent
    const duration = Math.max(needed, Math.min(longest, allowed))
    const progress: Progress = { warnings: [] }
    const planner = new Planner(trialOf(experiment, relayed.dependency, trial, duration, spent), suite, {
      ...context,
      progress,
    })
    const plan = await unlessAborted(planner.ofTrial(rules, [relayed.redirect.aim]), context.scope.signal)
    if (!plan) return explain(progress.decision?.violations[0] ?? { type: 'undecided', message: '', hint: '' })
    await (this.secured ??= secureTargets(
      plan.planned,
      { ...suite, rules: plan.rules, lifetime: SCAN_LIFETIME },
      context.scope,
    ))
    return { faults: plan.planned, duration }
  }

  /** Why the policy allows no trial on it, if it allows none. */
  async refusalOf(relayed: RelayedDependency): Promise<Refusal | undefined> {
    let first: Refusal | undefined
    for (const trial of TRIALS) {
      const plan = await this.plan(relayed, trial, { needed: 1000, longest: 1000, spent: 0 })
      if ('faults' in plan) return undefined
      first ??= plan
    }
    return first
  }
}
