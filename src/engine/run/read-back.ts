// One of several trials on a stage, as a range and a scan make them.
import { assessRecovery } from '../../judge/recovery/assess.js'
import type { ChaosError } from '../../model/errors.js'
import type { History } from '../../model/history.js'
import type { Stage } from './stage.js'
import { runTrial, type Trial } from './trial.js'

/**
 * Runs the trial and, if the service recovered, reads its writes back, so that a lost write is put down to this trial.
 * A service that did not recover must be started again before the next one.
 * `endsRun` picks the errors of the trial that end the whole run, in which case nothing is read.
 */
export async function trialWithReadBack(
  stage: Stage,
  trial: Trial,
  endsRun: (error: ChaosError) => boolean = () => false,
): Promise<{ history: History; hasRecovered: boolean }> {
  const { scope } = stage.runtime
  const history = await runTrial(stage, trial)
  stage.trial?.scope.errors.filter(endsRun).forEach(scope.end)
  const hasRecovered = !stage.hasEnded && assessRecovery(stage.experiment, history)?.state !== 'overdue'
  if (!hasRecovered || scope.signal.aborted) return { history, hasRecovered }
  const verifications = await stage.observer.readBack(scope.signal)
  return { history: { ...history, verifications }, hasRecovered }
}
