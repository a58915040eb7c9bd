// What holds across runs and experiments: known failures, repeats, and the suite's verdict.
import type { Experiment } from '../model/experiment.js'
import type { ExperimentResult } from '../model/result.js'
import { countedVerdict } from '../model/exit-code.js'
import { worst } from '../model/verdict.js'
import { plural } from '../schema/units.js'

/** It covers `failed` alone, and only up to its last day. `today` is a date such as 2027-03-01. */
export function withKnownFailure(
  result: ExperimentResult,
  { known_failure: known }: Experiment,
  today: string,
): ExperimentResult {
  if (!known) return result
  const { verdict, warnings } = result
  const hasLapsed = (known.until ?? today) < today
  const notices: Partial<Record<typeof verdict, string[]>> = {
    passed: ['It is marked as a known failure, and it passed. Remove `known_failure`, so that it guards the fix.'],
    failed: hasLapsed ? [`It was a known failure until ${known.until}. Mend it, or move that date.`] : [],
  }
  return {
    ...result,
    known_failure: { ...known, covers: verdict === 'failed' && !hasLapsed },
    warnings: [...warnings, ...(notices[verdict] ?? [])],
  }
}

/** The first of the worst runs, with the verdicts of all. */
export function ofRepeats(runs: [ExperimentResult, ...ExperimentResult[]]): ExperimentResult {
  const repeats = runs.map(({ verdict }) => verdict)
  return { ...(runs.find(({ verdict }) => verdict === worst(repeats)) ?? runs[0]), repeats }
}

/** How much longer the phases of a second try are. A relative limit is only as firm as its baseline. */
export const LONGER = { baseline: 4, duration: 2 }

/** Nothing stood in the way of a verdict but the width of some intervals. */
export const isOnlyNoisy = ({ verdict, obligations, criteria }: ExperimentResult) =>
  verdict === 'inconclusive' &&
  obligations !== undefined &&
  obligations.every(({ name, holds }) => holds || name === 'met') &&
  criteria.some(({ noisy }) => noisy) &&
  criteria.every(({ status, noisy }) => noisy ?? (status === 'met' || status === 'manual'))

/** The criteria for a second try. Otherwise a service right at a relative limit would get two chances of a kind baseline. */
export const withFirstLimits = ({ success_criteria }: Experiment, first: Pick<ExperimentResult, 'criteria'>) =>
  success_criteria.map((criterion) => {
    const { source: probe, limit } = first.criteria.find(({ text, noisy }) => noisy && text === criterion.text) ?? {}
    return criterion.subject && limit !== undefined ? { ...criterion, firstTry: { probe, limit } } : criterion
  })

function whyPassed(experiments: ExperimentResult[]): string {
  const known = experiments.filter(({ known_failure }) => known_failure?.covers)
  const others = experiments.length - known.length
  if (known.length === 0) return `All ${others} experiments passed.`
  const names = known.slice(0, 3).map(({ name }) => `"${name}"`)
  const listed = [...names, ...(known.length > names.length ? ['more'] : [])]
  const rest = others > 0 ? ` The other ${others === 1 ? 'experiment' : others} passed.` : ''
  return `${plural(known.length, 'known failure')}: ${new Intl.ListFormat('en-GB').format(listed)}.${rest}`
}

export function suiteVerdict(experiments: ExperimentResult[]): Pick<ExperimentResult, 'verdict' | 'reason'> {
  if (experiments.length === 0) return { verdict: 'passed', reason: 'This shard has no experiment.' }
  const verdict = worst(experiments.map(countedVerdict))
  const alike = experiments.filter((experiment) => countedVerdict(experiment) === verdict)
  const first = alike.find(({ skipped }) => !skipped) ?? alike[0]
  if (experiments.length === 1 && first?.verdict === verdict) return { verdict, reason: first.reason }
  if (verdict === 'passed') return { verdict, reason: whyPassed(experiments) }
  if (verdict === 'planned')
    return { verdict, reason: `${plural(experiments.length, 'experiment')} planned. Nothing was run.` }
  return { verdict, reason: `${first?.name}: ${first?.reason}` }
}
