import type { Comparison, ExperimentResult, Result } from '../model/result.js'
import { wasSkipped } from './wording.js'

const TREND_LENGTH = 30

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

export function meanRecovery({ experiments }: Result): number | undefined {
  const times = experiments.flatMap(({ recovery_time }) => recovery_time ?? [])
  return times.length > 0 ? sum(times) / times.length : undefined
}

/** A namesake in another file counts as a move, unless that file still has an experiment of that name. */
function counterpart(now: ExperimentResult, current: Result, earlier: Result): ExperimentResult | undefined {
  const namesakes = earlier.experiments.filter((old) => old.name === now.name && !wasSkipped(old))
  const remains = (old: ExperimentResult) =>
    current.experiments.some(({ name, file }) => name === old.name && file === old.file)
  return namesakes.find((old) => old.file === now.file) ?? namesakes.find((old) => !remains(old))
}

export function compare(result: Result, earlier: Result[]): Comparison {
  // A plan measured nothing, and a folder of results may hold this very one.
  const history = earlier
    .filter(
      ({ verdict, run, started_at }) =>
        verdict !== 'planned' && (run !== result.run || started_at !== result.started_at),
    )
    .sort((a, b) => Date.parse(a.started_at) - Date.parse(b.started_at))
  const pairs = result.experiments.flatMap((now) => {
    const old = history.map((one) => counterpart(now, result, one)).findLast(Boolean)
    return old ? { now, old } : []
  })
  const timed = pairs.filter(({ now, old }) => now.recovery_time !== undefined && old.recovery_time !== undefined)
  const total = (side: 'now' | 'old') => sum(timed.map((pair) => pair[side].recovery_time ?? 0))
  return {
    score: history.at(-1)?.score ?? undefined,
    mttr_reduction: total('old') > 0 ? 1 - total('now') / total('old') : undefined,
    experiments: pairs.map(({ now, old }) => ({
      name: now.name,
      // Today's file, so that a report finds the outcome of an experiment that has moved.
      file: now.file,
      verdict: old.verdict,
      recovery_time: old.recovery_time,
      criteria: old.criteria.map(({ text, status, observed }) => ({ text, status, observed })),
    })),
    trend: history.slice(-TREND_LENGTH).map((one) => ({
      started_at: one.started_at,
      verdict: one.verdict,
      score: one.score ?? undefined,
      recovery_time: meanRecovery(one),
    })),
  }
}
