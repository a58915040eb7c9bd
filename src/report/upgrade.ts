// A stored result may be from a release that wrote no `skipped`, `recovered` or `processes`.
import { score } from '../model/figures.js'
import type { ExperimentResult, Result } from '../model/result.js'

function upgradeExperiment(experiment: ExperimentResult): ExperimentResult {
  const { processes, faults, verdict, phases, probes, recovery_time } = experiment
  if (processes) return experiment
  if (faults.length === 0) return { skipped: true, ...experiment }
  const awaited = probes.length > 0 && phases.some(({ name }) => name === 'recovery')
  if (verdict === 'failed' && awaited && recovery_time === undefined) return { recovered: false, ...experiment }
  return experiment
}

export function upgrade(result: Result): Result {
  const experiments = result.experiments.map(upgradeExperiment)
  // Such a release also counted inconclusive experiments in the score.
  const miscounted = experiments.some(({ verdict }) => verdict === 'inconclusive')
  return { ...result, experiments, score: miscounted ? score(experiments) : result.score }
}
