import { hasRecoveryTime, hasScore, meanRecovery, neverRecovered, score } from '../model/figures.js'
import type { Comparison, ExperimentResult, Result } from '../model/result.js'

const TREND_LENGTH = 30

/** An experiment, its earlier outcome, and the result that holds that outcome. */
interface Pair {
  now: ExperimentResult
  old: ExperimentResult
  source: Result
}

/** The same experiment in an earlier result. One in another file counts if that file no longer has it: it moved. */
function counterpart(now: ExperimentResult, current: Result, earlier: Result): ExperimentResult | undefined {
  const namesakes = earlier.experiments.filter((old) => old.name === now.name && !old.skipped)
  const remains = (old: ExperimentResult) =>
    current.experiments.some(({ name, file }) => name === old.name && file === old.file)
  return namesakes.find((old) => old.file === now.file) ?? namesakes.find((old) => !remains(old))
}

function newestPair(now: ExperimentResult, current: Result, history: Result[]): Pair | undefined {
  for (const source of history.toReversed()) {
    const old = counterpart(now, current, source)
    if (old) return { now, old, source }
  }
  return undefined
}

/** The earlier score of the very experiments that today's score covers, if each of them had one. */
function earlierScore({ experiments }: Result, pairs: Pair[]): number | undefined {
  const olds = pairs.filter(({ now, old }) => hasScore(now) && hasScore(old)).map(({ old }) => old)
  if (olds.length < experiments.filter(hasScore).length) return undefined
  return score(olds) ?? undefined
}

function mttrReduction(result: Result, pairs: Pair[]): number | undefined {
  const compared = new Set([result, ...pairs.map(({ source }) => source)])
  if ([...compared].some(({ experiments }) => experiments.some(neverRecovered))) return undefined
  const timed = pairs.filter(({ now, old }) => hasRecoveryTime(now) && hasRecoveryTime(old))
  const today = meanRecovery(timed.map(({ now }) => now))
  const before = meanRecovery(timed.map(({ old }) => old))
  return today !== undefined && before ? 1 - today / before : undefined
}

export function compare(result: Result, earlier: Result[]): Comparison {
  // A plan measured nothing, and the folder of earlier results may include the current one.
  const history = earlier
    .filter(({ verdict }) => verdict !== 'planned')
    .filter(({ run, started_at }) => run !== result.run || started_at !== result.started_at)
    .filter((one) => result.experiments.some((now) => counterpart(now, result, one)))
    .sort((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at))
  const pairs = result.experiments.flatMap((now) => newestPair(now, result, history) ?? [])
  return {
    score: earlierScore(result, pairs),
    mttr_reduction: mttrReduction(result, pairs),
    experiments: pairs.map(({ now, old }) => ({
      name: now.name,
      // Today's file, so that a report finds the outcome of an experiment that has moved.
      file: now.file,
      verdict: old.verdict,
      recovery_time: old.recovery_time,
      criteria: old.criteria.map(({ text, status, observed }) => ({ text, status, observed })),
      scan: old.scan,
      breaking_point: old.breaking_point,
    })),
    trend: history.slice(-TREND_LENGTH).map((one) => ({
      started_at: one.started_at,
      verdict: one.verdict,
      score: one.score ?? undefined,
      recovery_time: meanRecovery(one.experiments),
    })),
  }
}
