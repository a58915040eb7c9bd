import type { Criterion } from '../schema/criterion.js'
import type { ChaosError } from '../model/errors.js'
import { joined } from '../model/histogram.js'
import { worst, type CriterionResult, type ExperimentResult, type FaultResult, type Verdict } from '../model/result.js'
import { formatDuration, formatPercent, formatValue, plural } from '../schema/units.js'
import { judgeCriterion, type Observations } from './criteria.js'
import { mean } from './statistics.js'
import { commonestCause } from './summary.js'

// With more errors than this before any fault, "back to the baseline" would mean nothing.
const DOWN = 0.5

export const NOTHING_CHECKABLE = 'Nothing can be checked: add a criterion such as "error_rate < 1%", or a check.'

function figures({ observed, unit = 'number', source, note }: CriterionResult): string {
  const value = observed === undefined ? [] : `${formatValue(observed, unit)}${source ? ` on ${source}` : ''}`
  return [value, note?.startsWith('thin') ? [] : (note ?? [])].flat().join('; ')
}

/** Why the faults should not be injected into this baseline, if so. */
export function faultyBaseline(criteria: Criterion[], seen: Observations): string | undefined {
  for (const { probe, phases } of seen.requests) {
    const { count, errors } = joined(phases.baseline?.blocks ?? [])
    if (count === 0) return `The probe ${probe.name} got no sample in the baseline: lengthen \`baseline\`.`
    if (errors / count <= DOWN) continue
    return `${formatPercent(errors / count)} of the requests of ${probe.name} fail without any fault (${commonestCause(phases.baseline)}).`
  }
  const absolute = criteria.filter(({ subject, bound }) => subject.kind === 'request' && bound.times === undefined)
  const missed = absolute
    .map((criterion) => judgeCriterion(criterion, seen, 'baseline'))
    .find(({ status }) => status === 'missed')
  return missed && `The baseline already misses "${missed.text}" (${figures(missed)}).`
}

interface Findings {
  /** What ended the run early or went wrong in it, in the order in which it happened. */
  errors: ChaosError[]
  faults: FaultResult[]
  criteria: CriterionResult[]
  recoveryTime?: number
}

export function decide({
  errors,
  faults,
  criteria,
  recoveryTime,
}: Findings): Pick<ExperimentResult, 'verdict' | 'reason'> {
  const checkable = criteria.filter(({ status }) => status !== 'manual')
  const missed = checkable.filter(({ status }) => status === 'missed')
  const more = missed.length > 1 ? `, and ${missed.length - 1} more` : ''
  const named = (criterion: CriterionResult) => `${criterion.check ? 'the check ' : ''}"${criterion.text}"`
  const findings: (readonly [Verdict, string])[] = [
    ...errors.map((error) => [error.verdict, error.message] as const),
    ...faults
      .filter(({ removed }) => !removed)
      .map(({ type }) => ['error', `The ${type} fault could not be removed.`] as const),
    ...missed.map((criterion) => ['failed', `Missed ${named(criterion)} (${figures(criterion)})${more}.`] as const),
    ...faults
      .filter(({ landed }) => !landed)
      .map(({ type, evidence }) => ['inconclusive', `There is no evidence that ${type} landed: ${evidence}.`] as const),
    ...checkable
      .filter(({ status }) => status === 'inconclusive')
      .map((criterion) => ['inconclusive', `Could not judge ${named(criterion)}: ${criterion.note}.`] as const),
    ...(checkable.length === 0 ? [['inconclusive', NOTHING_CHECKABLE] as const] : []),
  ]
  const verdict = worst(['passed', ...findings.map(([found]) => found)])
  const met = checkable.length === 1 ? 'The criterion was' : `All ${checkable.length} criteria were`
  const recovered = recoveryTime ? `, and the service recovered in ${formatDuration(recoveryTime)}` : ''
  const types = new Intl.ListFormat('en-GB').format(new Set(faults.map(({ type }) => type)))
  const passed = `${met} met with ${types} in place${recovered}.`
  return { verdict, reason: findings.find(([found]) => found === verdict)?.[1] ?? passed }
}

/** 100 × the mean share of checkable criteria that were met, over the experiments that ran. */
export function score(experiments: ExperimentResult[]): number | null {
  const shares = experiments.flatMap(({ criteria, phases }) => {
    const checkable = criteria.filter(({ status }) => status !== 'manual')
    return checkable.length > 0 && phases.length > 0
      ? checkable.filter(({ status }) => status === 'met').length / checkable.length
      : []
  })
  return shares.length > 0 ? Math.round(mean(shares) * 1000) / 10 : null
}

export function suiteVerdict(experiments: ExperimentResult[]): Pick<ExperimentResult, 'verdict' | 'reason'> {
  const verdict = worst(experiments.map((experiment) => experiment.verdict))
  const alike = experiments.filter((experiment) => experiment.verdict === verdict)
  const first = alike.find(({ reason }) => !reason.startsWith('Not run')) ?? alike[0]
  if (!first || experiments.length === 1) return { verdict, reason: first?.reason ?? '' }
  if (verdict === 'passed') return { verdict, reason: `All ${experiments.length} experiments passed.` }
  if (verdict === 'planned')
    return { verdict, reason: `${plural(experiments.length, 'experiment')} planned. Nothing was run.` }
  return { verdict, reason: `${first.name}: ${first.reason}` }
}
