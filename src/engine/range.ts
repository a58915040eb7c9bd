// An experiment with a range: start the service and climb, and start it again whenever a step leaves it broken.
import type { Experiment } from '../model/experiment.js'
import type { History } from '../model/history.js'
import type { Range } from '../model/range.js'
import { secureTargets } from './authorize/safeguards.js'
import { Climb } from './climb.js'
import type { ExperimentRun } from './experiment-run.js'
import type { Plan } from './plan/planner.js'
import { lifetimeOf } from './plan/stage.js'
import { closeStage, reachBaseline } from './record.js'
import type { Outcome } from './result.js'
import { RunContext } from './run-context.js'
import { Stage } from './run/stage.js'
import { runTrial } from './run/trial.js'
import { planSharedStage } from './shared-stage.js'

export async function runRange(run: ExperimentRun, range: Range): Promise<Outcome | undefined> {
  const { experiment, suite } = run
  const climb = new Climb(experiment, range)
  let history: History | undefined
  for (;;) {
    history = await run.withPlan(lifetimeOf(experiment), (plan) => climbOnNewStage(run, climb, plan))
    await run.context.close()
    const isRefused = Boolean(run.progress.decision?.violations.length)
    if (!climb.needsRestart || isRefused || run.context.scope.errors.length > 0) break
    run.context.runtime.emit({ type: 'step', text: 'starting the service again' })
    run.context = new RunContext(experiment, suite)
  }
  return run.tryMeasure(() => {
    const climbed = climb.measure(run.context.scope.errors, (step) => run.saveLogs(step))
    // If no step was completed, the stage's own history says why.
    return climbed ?? (history && { measured: run.measure(history) })
  })
}

/** Starts the service, makes the steps that it survives, and stops it. Gives the stage's last history. */
async function climbOnNewStage(run: ExperimentRun, climb: Climb, plan: Plan): Promise<History> {
  const { experiment, suite } = run
  const { scope, runtime } = run.context
  const { planned, rules } = plan
  const { stagePlan } = await planSharedStage(run, plan, [])
  const stage = new Stage(stagePlan, runtime)
  const isGuarded = stagePlan.stopConditions.length > experiment.stop_conditions.length
  const planStep = async (step: Experiment) => (await run.planner(step).ofTrial(rules))?.planned
  const unlock = await secureTargets(planned, { ...suite, rules, lifetime: lifetimeOf(experiment) }, scope)
  try {
    await scope.attempt(() => stage.start())
    const faults = (await reachBaseline(stage, () => run.finishPlan(plan))) ?? planned
    await scope.attempt(() => climb.on(stage, planStep, isGuarded))
    // Once the scope has ended, a trial injects nothing, and only lists the faults as not applied.
    const endedBeforeSteps = scope.signal.aborted && !stage.trial
    const history = await (endedBeforeSteps
      ? runTrial(stage, { faults, duration: experiment.duration })
      : stage.snapshot())
    return await closeStage(stage, faults, history)
  } finally {
    await stage.close()
    await unlock()
  }
}
