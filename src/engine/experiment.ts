// One experiment: authorize → plan → authorize → provision → record → judge. A range and a scan each have their own file.
import { endedSound } from '../judge/soundness.js'
import type { Experiment } from '../model/experiment.js'
import { spanOf } from '../model/history.js'
import type { ExperimentResult } from '../model/result.js'
import { AbortScope, unlessAborted } from '../runtime/abort-scope.js'
import type { Sites } from '../targets/sites.js'
import { declaredFootprint } from './authorize/footprint.js'
import { secureTargets } from './authorize/safeguards.js'
import { ExperimentRun } from './experiment-run.js'
import { lifetimeOf } from './plan/stage.js'
import { runRange } from './range.js'
import { closeStage, reachBaseline, recordTrial } from './record.js'
import { resultOf, type Outcome, type Progress } from './result.js'
import { Stage } from './run/stage.js'
import { runScan } from './scan/run.js'
import { planSharedStage, type KeptStage } from './shared-stage.js'
import type { Suite } from './suite-context.js'

/** The experiments that may run next on the same service, and that service while it is kept running for them. */
export interface Sharing {
  neighbours: Experiment[]
  kept?: KeptStage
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

/** Takes over `sharing.kept`, and replaces it with the stage that this experiment leaves running, if any. */
export async function runExperiment(
  experiment: Experiment,
  suite: Suite,
  sharing: Sharing = { neighbours: [] },
): Promise<ExperimentResult> {
  const isShared = sharing.kept !== undefined
  const run = new ExperimentRun(experiment, suite, sharing.kept?.context)
  const { progress } = run
  let outcome: (Outcome & { kept?: KeptStage }) | undefined
  if (experiment.scan) outcome = await runScan(run, experiment.scan)
  else if (experiment.range) outcome = await runRange(run, experiment.range)
  else outcome = await runSingle(run, sharing)
  sharing.kept = outcome?.kept

  const result = resultOf(experiment, suite, { ...progress, ...outcome }, run.context.scope.errors)
  for (const message of result.warnings.slice(progress.warnings.length)) suite.world.emit({ type: 'warning', message })
  return isShared ? { ...result, shared_stage: true } : result
}

/** An experiment with one trial. If the service comes out of it sound, its stage is kept for the next neighbour. */
async function runSingle(
  run: ExperimentRun,
  { neighbours, kept: inherited }: Sharing,
): Promise<Outcome & { kept?: KeptStage }> {
  const { experiment, suite, context } = run
  const { scope, runtime } = context
  const lifetime = [experiment, ...neighbours].reduce((sum, one) => sum + lifetimeOf(one), 0)

  const recorded = await run.withPlan(lifetime, async (plan) => {
    const { stagePlan, plannedFor } = inherited
      ? { stagePlan: run.planStage(plan), plannedFor: inherited.plannedFor }
      : await planSharedStage(run, plan, neighbours)
    const stage = inherited?.stage ?? new Stage(stagePlan, runtime)
    const unlock = await secureTargets(plan.planned, { ...suite, rules: plan.rules, lifetime }, scope)
    let kept: KeptStage | undefined
    try {
      await scope.attempt(async () => (inherited ? stage.handOver(stagePlan, inherited.after) : stage.start()))
      const faults = (await reachBaseline(stage, () => run.finishPlan(plan), inherited !== undefined)) ?? plan.planned
      const history = await recordTrial(stage, faults)
      const [next] = neighbours
      const isWanted = next !== undefined && plannedFor.includes(next)
      if (isWanted && !scope.signal.aborted && !stage.hasEnded && endedSound(experiment, history))
        kept = { context, stage, plannedFor, after: spanOf(history, 'after') }
      return { plan, kept, history: kept ? history : await closeStage(stage, faults, history) }
    } finally {
      if (!kept) await stage.close()
      await unlock()
    }
  })
  if (!recorded?.kept) {
    await inherited?.stage.close()
    await context.close()
  }
  if (!recorded) return {}

  const { plan, history, kept } = recorded
  const measured = run.tryMeasure(() => {
    // A shared stage also records the neighbours' gauges.
    const own = run.planStage(plan).probes.map(({ name }) => name)
    return run.measure({ ...history, gauges: history.gauges.filter(({ gauge }) => own.includes(gauge.name)) })
  })
  return { measured, kept }
}
