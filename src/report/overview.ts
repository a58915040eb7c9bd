// What every format says about the run as a whole. Nothing here is escaped yet.
import { hasRun, hasScore } from '../model/figures.js'
import type { ExperimentResult, Result } from '../model/result.js'
import { VERDICTS, type Verdict } from '../model/verdict.js'
import { formatDuration, formatPercent, plural } from '../schema/units.js'
import { movement } from './curve.js'
import { countWords, figure, isBad, isKnown, join, standing } from './wording.js'

/** By verdict, with known failures and skipped experiments just before those that passed. */
export function worstFirst(experiments: ExperimentResult[]): ExperimentResult[] {
  const rank = (one: ExperimentResult) =>
    one.skipped || isKnown(one) ? VERDICTS.indexOf('passed') - 0.5 : VERDICTS.indexOf(one.verdict)
  return experiments.toSorted((a, b) => rank(a) - rank(b))
}

/** The only experiment, if the run's reason is its reason. Any other run gets a table of its experiments. */
export function soleExperiment({ experiments, reason }: Result): ExperimentResult | undefined {
  const [first] = experiments
  return experiments.length === 1 && first?.reason === reason ? first : undefined
}

/** The run's reason, unless it only quotes a row of the table of experiments. */
export function headline({ experiments, reason }: Result): string {
  const quoted = experiments.some((one) => reason === `${one.name}: ${one.reason}`)
  return quoted ? '' : reason
}

export const tally = (experiments: ExperimentResult[]) => countWords(worstFirst(experiments).map(standing))

/** A service can meet every criterion and still crash. Full marks would then contradict the verdict. */
export const shownScore = (score: number | null | undefined, verdict: Verdict) =>
  score === null || (score === 100 && verdict !== 'passed') ? undefined : score

/** The score as it is shown: its value, the experiments that it covers if not all, and the earlier one. */
export function scoreParts(result: Result): { value: string; scope: string; was: string } {
  const { score, verdict, experiments, comparison } = result
  const scored = experiments.filter(hasScore)
  const ran = experiments.filter(hasRun)
  const earlierVerdicts = scored.flatMap((one) => earlierOutcome(result, one)?.verdict ?? [])
  const was = shownScore(comparison?.score, earlierVerdicts.find(isBad) ?? 'passed')
  return {
    value: figure(shownScore(score, verdict)),
    scope: scored.length < ran.length ? `over ${scored.length} of the ${ran.length} experiments that ran` : '',
    was: was === undefined ? '' : `was ${figure(was)}`,
  }
}

export function mttrChange({ comparison }: Result): string {
  const reduction = comparison?.mttr_reduction
  if (reduction === undefined) return ''
  if (reduction === 0) return 'MTTR unchanged'
  return `MTTR ${reduction > 0 ? 'down' : 'up'} ${formatPercent(Math.abs(reduction))}`
}

export function notCompared({ comparison, experiments }: Result): string {
  const disjoint = experiments.length > 0 && comparison?.experiments.length === 0
  return disjoint ? 'Not compared: this run has no experiment in common with the compare-to results.' : ''
}

/** The run in figures, a few words each. */
export function facts(result: Result): string[] {
  const { experiments, verdict } = result
  const { value, scope, was } = scoreParts(result)
  return [
    result.shard ? `shard ${result.shard.index} of ${result.shard.count}` : '',
    experiments.length > 1 && isBad(verdict)
      ? `${plural(experiments.length, 'experiment')}: ${tally(experiments)}`
      : '',
    value && join([`Score ${value}/100`, was && `(${was})`, scope], ' '),
    mttrChange(result),
    experiments.some(hasRun) ? `took ${formatDuration(result.duration)}` : '',
  ].filter(Boolean)
}

export const earlierOutcome = ({ comparison }: Result, { name, file }: ExperimentResult) =>
  comparison?.experiments.find((earlier) => earlier.name === name && earlier.file === file)

/** Each verdict and criterion whose outcome differs from the earlier one. */
export function changes(result: Result): { name: string; change: string }[] {
  return worstFirst(result.experiments).flatMap((experiment) => {
    const earlier = earlierOutcome(result, experiment)
    if (!earlier || experiment.verdict === 'planned' || experiment.skipped) return []
    const criteria = experiment.criteria.map(({ text, status, observed, unit }) => {
      const old = earlier.criteria.find((other) => other.text === text)
      if (!old || old.status === status) return ''
      const known = old.observed !== undefined && observed !== undefined
      const figures = known ? ` (${figure(old.observed, unit)} → ${figure(observed, unit)})` : ''
      return `${text} was ${old.status}, now ${status}${figures}`
    })
    const verdict = earlier.verdict !== experiment.verdict && `${earlier.verdict} → ${experiment.verdict}`
    const change = join([movement(experiment, earlier), verdict, ...criteria], '; ')
    return change ? { name: experiment.name, change } : []
  })
}
