// The figures that sum up a run. Each is absent where it would mislead.
import type { ExperimentResult } from './result.js'

const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length

const checkable = ({ criteria }: ExperimentResult) => criteria.filter(({ status }) => status !== 'manual')

export const hasRun = ({ phases }: ExperimentResult) => phases.length > 0

/** Criteria that were met in an inconclusive experiment show nothing: its fault may never have taken effect. */
export const hasScore = (experiment: ExperimentResult) =>
  hasRun(experiment) && experiment.verdict !== 'inconclusive' && checkable(experiment).length > 0

/** 100 × the mean share of checkable criteria that were met, over the experiments that have a score. */
export function score(experiments: ExperimentResult[]): number | null {
  const shares = experiments
    .filter(hasScore)
    .map((experiment) => mean(checkable(experiment).map(({ status }) => Number(status === 'met'))))
  return shares.length > 0 ? Math.round(mean(shares) * 1000) / 10 : null
}

export const neverRecovered = ({ recovered }: ExperimentResult) => recovered === false

/** A service recovers at once from a fault that never took effect, and an inconclusive run shows nothing. */
export const hasRecoveryTime = ({ recovery_time, verdict, faults }: ExperimentResult) =>
  recovery_time !== undefined && verdict !== 'inconclusive' && faults.every(({ landed }) => landed)

/** Absent if a service never recovered, since a mean of the others would hide that. */
export function meanRecovery(experiments: ExperimentResult[]): number | undefined {
  if (experiments.some(neverRecovered)) return undefined
  const times = experiments.filter(hasRecoveryTime).flatMap(({ recovery_time }) => recovery_time ?? [])
  return times.length > 0 ? mean(times) : undefined
}
