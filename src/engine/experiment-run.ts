// The steps that a single experiment, a range and a scan have in common.
import { doubtsAbout } from '../config/doubts.js'
import { judge } from '../judge/judge.js'
import { messageOf } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { History } from '../model/history.js'
import { unlessAborted } from '../runtime/abort-scope.js'
import { watchPolicy } from './authorize/safeguards.js'
import { assertProbesMeetPods } from './plan/forwarded-probes.js'
import type { PlannedFault } from './plan/plan.js'
import { Planner, type Plan } from './plan/planner.js'
import { planStage } from './plan/stage.js'
import { withErrors } from './record.js'
import { measure, resultOf, type Measured, type Progress } from './result.js'
import { RunContext } from './run-context.js'
import type { StagePlan } from './run/stage.js'
import type { Suite } from './suite-context.js'

export class ExperimentRun {
  readonly progress: Progress = { warnings: [] }
  /** A range replaces it to start the service again. */
  context: RunContext

  /** `inherited` is the context of an earlier experiment whose service is still running. */
  constructor(
    readonly experiment: Experiment,
    readonly suite: Suite,
    private readonly inherited?: RunContext,
  ) {
    this.context = inherited ?? new RunContext(experiment, suite)
  }

  /**
   * Plans, provisions, plans again, and does `work` with that plan. The policy judges each plan.
   * Gives nothing if the policy refuses, if the suite only plans, or if anything throws: that ends the context's scope.
   */
  async withPlan<T>(lifetime: number, work: (plan: Plan) => Promise<T>): Promise<T | undefined> {
    const { experiment, suite, progress, context } = this
    const { scope, runtime, provision } = context
    const isRestart = progress.decision !== undefined
    let done: T | undefined
    context.warnings = progress.warnings
    await scope.attempt(async () => {
      runtime.emit({ type: 'phase', phase: 'preflight' })
      doubtsAbout(experiment).forEach(runtime.warn)
      const first = await unlessAborted(this.planner().first(), scope.signal)
      if (!isRestart || !first) this.auditDecision()
      if (!first || !suite.journal) return
      // An inherited context is being watched already.
      if (!this.inherited) watchPolicy(first.rules, suite.startedAt, suite.world, scope)
      try {
        await provision.start(lifetime)
        const plan = await unlessAborted(this.planner().onceProvisioned(first), scope.signal)
        if (plan) done = await work(plan)
      } catch (error) {
        scope.end(error)
      }
      // The policy may have refused a later plan, after the audit log got its consent to the first.
      if (progress.decision?.violations.length) this.auditDecision()
    })
    return done
  }

  planner(experiment = this.experiment): Planner {
    return new Planner(experiment, this.suite, { ...this.context, progress: this.progress })
  }

  planStage({ planned, rules }: Plan, experiment = this.experiment): StagePlan {
    return planStage(experiment, planned, rules, this.context.provision, this.context.env)
  }

  /** The faults, planned once the service's processes exist. Gives nothing if the policy refuses them. */
  async finishPlan(plan: Plan): Promise<PlannedFault[] | undefined> {
    const faults = await this.planner().onceStarted(plan)
    if (faults) await assertProbesMeetPods(this.experiment, faults, this.context.sites)
    return faults
  }

  /**
   * Gives nothing if the policy refused the experiment. If `measuring` throws, that becomes an error of the run, so that
   * a bug in the judge still leaves a result.
   */
  tryMeasure<T>(measuring: () => T): T | undefined {
    try {
      return this.progress.decision?.violations.length === 0 ? measuring() : undefined
    } catch (error) {
      this.context.scope.end(error)
      return undefined
    }
  }

  /** Judges one trial, together with whatever went wrong after it. */
  measure(recorded: History): Measured {
    const history = withErrors(recorded, this.context.scope.errors)
    return measure(history, judge(this.experiment, history), this.saveLogs(history))
  }

  /** The file of each process. A log that cannot be written must not cost the verdict. */
  saveLogs({ processes }: History): (string | undefined)[] {
    return processes.map((process) => {
      try {
        return this.suite.logs.write(this.experiment.name, process.name, process.output)
      } catch (error) {
        this.context.runtime.warn(`The output of ${process.name} could not be saved: ${messageOf(error)}.`)
        return undefined
      }
    })
  }

  private auditDecision(): void {
    const { experiment, suite, progress } = this
    const result = resultOf(experiment, suite, progress, [])
    suite.audit.decision(result, experiment.parameters, suite.journal ? 'run' : 'plan')
  }
}
