// The steps from a started stage to a history. What goes wrong in one ends the runtime's scope, and the later steps
// then inject nothing but still give a history.
import type { ChaosError } from '../model/errors.js'
import type { History } from '../model/history.js'
import { unlessAborted } from '../runtime/abort-scope.js'
import { fixturesOf, type PlannedFault } from './plan/plan.js'
import { audit } from './run/afterwards.js'
import type { Stage } from './run/stage.js'
import { runTrial } from './run/trial.js'
import { UseCounter } from './run/use.js'

/**
 * Measures the baseline, and gives the faults if it got as far as planning them. `finishPlan` is called only now,
 * because a process can be looked up only once the service is up. It gives nothing if the policy refuses.
 */
export async function reachBaseline(
  stage: Stage,
  finishPlan: () => Promise<PlannedFault[] | undefined>,
  isInherited = false,
): Promise<PlannedFault[] | undefined> {
  const { scope } = stage.runtime
  let faults: PlannedFault[] | undefined
  await scope.attempt(async () => {
    faults = await unlessAborted(finishPlan(), scope.signal)
    if (!faults) return scope.close()
    stage.use = new UseCounter(stage, faults)
    await stage.use.overBaseline(() => stage.measureBaseline(), isInherited)
  })
  return faults
}

/** An experiment's only trial, followed by the read-back of its writes and its `after` checks. */
export async function recordTrial(stage: Stage, faults: PlannedFault[]): Promise<History> {
  let history = await runTrial(stage, { faults, duration: stage.experiment.duration })
  await stage.runtime.scope.attempt(async () => {
    history = await audit(stage, history)
  })
  return history
}

/** Closes the stage, and gives the history with the undo marked as failed for each fault whose fixtures are still in. */
export async function closeStage(stage: Stage, faults: PlannedFault[], history: History): Promise<History> {
  const stuck = await stage.close()
  const isStuck = faults.map((fault) => fixturesOf(fault).some((operation) => stuck.includes(operation)))
  const closed = history.faults.map((fault, index) => (isStuck[index] ? { ...fault, undo: 'failed' as const } : fault))
  return { ...history, faults: closed }
}

/** With what went wrong after the trial had ended. */
export function withErrors(history: History, errors: ChaosError[]): History {
  const later = errors.filter((error) => !history.interruptions.some(({ message }) => message === error.message))
  return { ...history, interruptions: [...history.interruptions, ...later.map((error) => error.interruption)] }
}
