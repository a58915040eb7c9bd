// Whether a service came out of one experiment fit for the next.
import { trafficTo } from '../model/dependency.js'
import type { Experiment } from '../model/experiment.js'
import { joined, quantile } from '../model/histogram.js'
import { slicesIn, spanOf, type History } from '../model/history.js'
import { FLAWS } from '../model/probe.js'
import type { MeasuredPhase } from '../model/result.js'
import { averageOf, isMeasured, samplesIn } from './gauges.js'
import { assessRecovery } from './recovery/assess.js'
import { wilson } from './statistics.js'

// Each after phase is the next baseline, so even a slowing that a file tolerates would loosen the next file's limits.
const MOST_SLOWING = 1.25
const NOISE = 5
const LEAST_TRAFFIC = 0.7

/** Behind an open circuit breaker a service looks well, and the next fault would not reach it. */
function usesDependenciesAsBefore({ dependencies }: Experiment, { gauges, phases }: History): boolean {
  return gauges
    .filter(({ gauge }) => dependencies.some(({ name }) => gauge.name === trafficTo(name)))
    .every((traffic) => {
      const rateIn = (phase: MeasuredPhase) => averageOf(samplesIn(traffic, phases, phase).filter(isMeasured))
      return rateIn('after') >= LEAST_TRAFFIC * rateIn('baseline')
    })
}

export function endedSound(experiment: Experiment, history: History): boolean {
  const recovery = assessRecovery(experiment, history)
  const isAsBefore = history.requests.every(({ slices }) => {
    const before = joined(slicesIn(slices, spanOf(history, 'baseline')))
    const after = joined(slicesIn(slices, spanOf(history, 'after')))
    if (before.count === 0 || after.count === 0) return false
    const isQuick =
      quantile(after, 0.5) <= MOST_SLOWING * quantile(before, 0.5) + NOISE &&
      quantile(after, 0.9) <= 2 * quantile(before, 0.9) + 5 * NOISE
    const mostErrors = before.errors > 0 ? wilson(before.errors, before.count)[1] : 0
    return isQuick && after.errors / after.count <= mostErrors
  })
  return (
    recovery?.state === 'done' &&
    recovery.problems.length === 0 &&
    recovery.standings.length > 0 &&
    isAsBefore &&
    usesDependenciesAsBefore(experiment, history) &&
    history.interruptions.length === 0 &&
    history.faults.every(({ undo }) => undo === 'done') &&
    history.checks.every(({ phase, status }) => phase === 'during' || status === 'passed') &&
    Object.values(history.verifications ?? {}).every((found) => FLAWS.every((flaw) => found[flaw] === 0))
  )
}
