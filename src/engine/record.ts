// From a planned stage to a history: start the service or take it over, measure, run, and close or keep it.
import type { Operation } from '../drivers/driver.js'
import type { ChaosError } from '../model/errors.js'
import type { History, Period } from '../model/history.js'
import { unlessAborted } from '../runtime/abort-scope.js'
import { fixturesOf, type PlannedFault } from './plan/plan.js'
import { audit } from './run/afterwards.js'
import type { Runtime } from './run/runtime.js'
import { Stage, type StagePlan } from './run/stage.js'
import { runTrial } from './run/trial.js'
import { UseCounter } from './run/use.js'

interface Ways {
  /** A stage that is running, with the period that is to be the baseline. */
  kept?: { stage: Stage; after?: Period }
  /** Chooses the trials, in place of the one that an experiment is. */
  search?: (stage: Stage) => Promise<void>
  /** True if it has taken the stage for the next experiment, and will close it. */
  keeps?: (stage: Stage, history: History) => boolean
}

/**
 * `finishPlan` gives the faults once the service is up, since a process can be looked up only then. The stage is
 * closed whatever happens, unless it is kept.
 */
export async function record(
  plan: StagePlan,
  planned: PlannedFault[],
  finishPlan: () => Promise<PlannedFault[]>,
  runtime: Runtime,
  { kept, search, keeps }: Ways = {},
): Promise<History> {
  const { scope } = runtime
  const stage = kept?.stage ?? new Stage(plan, runtime)
  let faults = planned
  let history: History
  let isKept = false
  let stuck: Operation[] = []
  try {
    await scope.attempt(async () => {
      if (kept) stage.handOver(plan, kept.after)
      else await stage.start()
      faults = await unlessAborted(finishPlan(), scope.signal)
      stage.use = new UseCounter(stage, faults)
      await stage.use.overBaseline(() => stage.measureBaseline(), kept !== undefined)
      await search?.(stage)
    })
    const isSearched = search !== undefined && stage.trial !== undefined
    history = isSearched
      ? await stage.snapshot()
      : await runTrial(stage, { faults, duration: plan.experiment.duration })
    if (!search) {
      await scope.attempt(async () => {
        history = await audit(stage, history)
      })
    }
    isKept = !scope.signal.aborted && keeps?.(stage, history) === true
  } finally {
    if (!isKept) stuck = await stage.close()
  }
  // A fault is not gone while its fixtures are still there.
  const isStuck = faults.map((fault) => fixturesOf(fault).some((operation) => stuck.includes(operation)))
  const closed = history.faults.map((fault, index) => (isStuck[index] ? { ...fault, undo: 'failed' as const } : fault))
  return { ...history, faults: closed }
}

/** With what went wrong after the trial had ended. */
export function withErrors(history: History, errors: ChaosError[]): History {
  const later = errors.filter((error) => !history.interruptions.some(({ message }) => message === error.message))
  return { ...history, interruptions: [...history.interruptions, ...later.map((error) => error.interruption)] }
}
