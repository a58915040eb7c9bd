// One experiment, from top to bottom: authorize → plan → authorize → provision → record → judge.
import { doubtsAbout } from '../config/doubts.js'
import { judge } from '../judge/judge.js'
import { endedSound } from '../judge/soundness.js'
import { messageOf } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import { spanOf, type History } from '../model/history.js'
import type { ExperimentResult } from '../model/result.js'
import { AbortScope, unlessAborted } from '../runtime/abort-scope.js'
import type { Sites } from '../targets/sites.js'
import { declaredFootprint } from './authorize/footprint.js'
import { secureTargets, watchPolicy } from './authorize/safeguards.js'
import { assertProbesMeetPods } from './plan/forwarded-probes.js'
import { Planner, type Plan } from './plan/planner.js'
import { jointStage, lifetimeOf, planStage, SCAN_LIFETIME } from './plan/stage.js'
import { record, withErrors } from './record.js'
import { measure, resultOf, type Progress } from './result.js'
import type { Stage, StagePlan } from './run/stage.js'
import { Climb } from './climb.js'
import { measureScan } from './scan/result.js'
import { Scan } from './scan/scan.js'
import { RunContext } from './run-context.js'
import type { Suite } from './suite-context.js'

/** The experiments that may run next on the same service, and the venue while it is kept open for them. */
export interface Sharing {
  neighbours: Experiment[]
  context?: RunContext
}

/** The policy's answer from the file alone. The verdict is `planned` if it allows the experiment. */
export async function authorizeExperiment(
  experiment: Experiment,
  suite: Suite,
  sites: Sites,
): Promise<ExperimentResult> {
  const scope = new AbortScope(suite.world.signal)
  const progress: Progress = { warnings: [] }
  const decide = async () => suite.authorizer.decide(experiment, await declaredFootprint(experiment, sites))
  await scope.attempt(async () => {
    progress.decision = await unlessAborted(decide(), scope.signal)
  })
  scope.close()
  return resultOf(experiment, suite, progress, scope.errors)
}

export const runExperiment = (experiment: Experiment, suite: Suite, sharing: Sharing = { neighbours: [] }) =>
  new ExperimentRun(experiment, suite, sharing).result()

class ExperimentRun {
  private readonly progress: Progress = { warnings: [] }
  private readonly climb?: Climb
  private context: RunContext

  constructor(
    private readonly experiment: Experiment,
    private readonly suite: Suite,
    private readonly sharing: Sharing,
  ) {
    this.context = sharing.context ?? new RunContext(experiment, suite)
    this.climb = experiment.range && new Climb(experiment, experiment.range)
  }

  async result(): Promise<ExperimentResult> {
    const { experiment, suite, progress, climb } = this
    const isShared = this.context.kept !== undefined
    let recorded = await this.visit()
    while (climb?.needsRestart && this.context.scope.errors.length === 0) {
      this.context.runtime.emit({ type: 'step', text: 'starting the service again' })
      this.context = new RunContext(experiment, suite)
      recorded = await this.visit()
    }
    this.sharing.context = this.context.kept && this.context
    // A bug in the judge must still leave a result.
    try {
      if (progress.decision?.violations.length === 0) this.judge(recorded)
    } catch (error) {
      this.context.scope.end(error)
    }
    const result = resultOf(experiment, suite, progress, this.context.scope.errors)
    for (const message of result.warnings.slice(progress.warnings.length))
      suite.world.emit({ type: 'warning', message })
    return isShared ? { ...result, shared_stage: true } : result
  }

  /** Plans and runs the experiment at the present venue, then closes that unless its stage is kept for a neighbour. */
  private async visit(): Promise<History | Scan | undefined> {
    const { experiment, suite, progress, context } = this
    const { scope, runtime, kept } = context
    const isFirst = progress.decision === undefined
    const recordDecision = () =>
      suite.audit.decision(
        resultOf(experiment, suite, progress, []),
        experiment.parameters,
        suite.journal ? 'run' : 'plan',
      )
    let recorded: History | Scan | undefined
    context.warnings = progress.warnings
    await scope.attempt(async () => {
      runtime.emit({ type: 'phase', phase: 'preflight' })
      doubtsAbout(experiment).forEach(runtime.warn)
      const plan = await unlessAborted(this.plannerOf(experiment, progress).first(), scope.signal)
      if (isFirst || !plan) recordDecision()
      if (!plan || !suite.journal) return
      if (!kept) watchPolicy(plan.rules, suite.startedAt, suite.world, scope)
      recorded = await this.carryOut(plan).catch((error: unknown) => void scope.end(error))
      if (progress.decision?.violations.length) recordDecision()
    })
    if (!context.kept || context.kept === kept) await context.close()
    return recorded
  }

  /** Provisions the service and records the run. Undefined if the policy refuses what provisioning brought to light. */
  private async carryOut(first: Plan): Promise<History | Scan | undefined> {
    const { experiment, suite, progress, context, sharing, climb } = this
    const { scope, runtime, provision, kept } = context
    const lifetime = experiment.scan
      ? SCAN_LIFETIME
      : [experiment, ...sharing.neighbours].reduce((sum, one) => sum + lifetimeOf(one), 0)
    await provision.start(lifetime)
    const plan = await unlessAborted(this.plannerOf(experiment, progress).onceProvisioned(first), scope.signal)
    if (!plan) return undefined
    const { planned, rules } = plan
    if (experiment.scan) return new Scan(experiment, experiment.scan, suite, { ...context, rules }).run()

    const stagePlan = kept ? this.stageOf(experiment, plan) : await this.planForAll(plan)
    const unlock = await secureTargets(planned, { ...suite, rules, lifetime }, scope)
    const finishPlan = async () => {
      const finished = await this.plannerOf(experiment, progress).onceStarted(plan)
      if (finished) await assertProbesMeetPods(experiment, finished, context.sites)
      else scope.close()
      return finished ?? planned
    }
    const planStep = async (step: Experiment) => (await this.plannerOf(step, progress).ofTrial(rules))?.planned
    const isGuarded = stagePlan.stopConditions.length > experiment.stop_conditions.length
    const search = climb && ((stage: Stage) => climb.on(stage, planStep, isGuarded))
    const keeps = (stage: Stage, history: History) => {
      const [next] = sharing.neighbours
      const isWanted = next !== undefined && context.expected.includes(next)
      if (isWanted && !stage.hasEnded && endedSound(experiment, history))
        context.kept = { stage, after: spanOf(history, 'after') }
      return context.kept !== undefined
    }
    context.kept = undefined
    const history = await record(stagePlan, planned, finishPlan, runtime, { kept, search, keeps }).finally(unlock)
    const own = this.stageOf(experiment, plan).probes.map(({ name }) => name)
    return { ...history, gauges: history.gauges.filter(({ gauge }) => own.includes(gauge.name)) }
  }

  /** A stage with the fixtures and the gauges of as many neighbours as can be planned now. */
  private async planForAll(plan: Plan): Promise<StagePlan> {
    const { experiment, context, sharing, progress, suite } = this
    const { rules } = plan
    const planner = this.plannerOf(experiment, progress)
    let others: [Experiment, Plan][] = []
    for (const neighbour of sharing.neighbours) {
      // A neighbour reports its errors and claims its targets in its own turn, so it gets no journal here.
      const silent = new Planner(
        neighbour,
        { ...suite, journal: undefined },
        { ...context, progress: { warnings: [] } },
      )
      const theirs = await silent.ofNeighbour(rules).catch(() => undefined)
      if (!theirs || context.scope.signal.aborted) break
      others.push([neighbour, theirs])
    }
    const shareFixtures = () =>
      planner.shareFixtures([...plan.planned, ...others.flatMap(([, { planned }]) => planned)], rules)
    if (others.length > 0 || experiment.range) {
      context.sharedDrivers = await shareFixtures().catch(() => {
        others = []
        return shareFixtures()
      })
    }
    context.expected = others.map(([neighbour]) => neighbour)
    const joint = jointStage([
      this.stageOf(experiment, plan),
      ...others.map(([one, theirs]) => this.stageOf(one, theirs)),
    ])
    const byName = others.length > 0 ? [...context.provision.relays.byName.values()] : []
    return { ...joint, probes: [...joint.probes, ...byName.map((relayed) => relayed.traffic())] }
  }

  private stageOf(experiment: Experiment, { planned, rules }: Plan): StagePlan {
    return planStage(experiment, planned, rules, this.context.provision, this.context.env)
  }

  private plannerOf(experiment: Experiment, progress: Progress): Planner {
    return new Planner(experiment, this.suite, { ...this.context, progress })
  }

  private judge(recorded: History | Scan | undefined): void {
    const { experiment, suite, progress } = this
    const { errors } = this.context.scope
    const climbed = this.climb?.measure(errors, (history) => this.saveLogs(history))
    if (climbed) Object.assign(progress, climbed)
    else if (recorded instanceof Scan) {
      progress.planned = recorded.faults.map(({ planned }) => planned)
      progress.measured = measureScan(recorded, suite, errors)
    } else if (recorded) {
      const history = withErrors(recorded, errors)
      progress.measured = measure(history, judge(experiment, history), this.saveLogs(history))
    }
  }

  /** The file of each process. A log that cannot be written must not cost the verdict. */
  private saveLogs({ processes }: History) {
    return processes.map((process) => {
      try {
        return this.suite.logs.write(this.experiment.name, process.name, process.output)
      } catch (error) {
        this.context.runtime.warn(`The output of ${process.name} could not be saved: ${messageOf(error)}.`)
        return undefined
      }
    })
  }
}
