// What is looked at once the trials are over, with the probes paused: the writes, and the `after` checks.
import { assessRecovery } from '../../judge/recovery/assess.js'
import { checksIn } from '../../model/experiment.js'
import type { History } from '../../model/history.js'
import { Checks } from './checks.js'
import type { Stage } from './stage.js'

// For the service to finish the requests that it had when the probes stopped.
const SETTLING = 250

async function leaveInPeace({ observer, clock, runtime }: Stage): Promise<void> {
  observer.hold(true)
  await clock.pause(SETTLING, runtime.scope.signal)
}

async function withAfterChecks({ experiment, clock, runtime }: Stage, history: History): Promise<History> {
  const checks = new Checks(clock, runtime.execContext, runtime.scope.signal)
  const limit = Math.max(experiment.duration, experiment.recovery_timeout)
  for (const check of checksIn(experiment, 'after')) await checks.audit(check, limit)
  return { ...history, checks: [...history.checks, ...checks.runs] }
}

/** Ends an experiment's one trial. It does nothing unless the service has recovered. */
export async function audit(stage: Stage, history: History): Promise<History> {
  const { experiment, observer, runtime } = stage
  if (checksIn(experiment, 'after').length === 0 && observer.verifiers.size === 0) return history
  const recovery = assessRecovery(experiment, history)
  if (recovery?.state !== 'done' || history.interruptions.length > 0) return history
  await leaveInPeace(stage)
  const verifications = await observer.readBack(runtime.scope.signal)
  return withAfterChecks(stage, { ...history, verifications })
}

/** Ends a search, whose trials have each had their writes read back. The after phase may begin as early as `since`. */
export async function finish(stage: Stage, since?: number): Promise<History> {
  await stage.measureAfter(since)
  const history = await stage.snapshot()
  if (checksIn(stage.experiment, 'after').length > 0) await leaveInPeace(stage)
  return withAfterChecks(stage, history)
}
