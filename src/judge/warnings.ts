// What a reader should know about a run, though it does not change the verdict.
import { measurable } from '../model/experiment.js'
import { quantile } from '../model/histogram.js'
import type { Verdict } from '../model/verdict.js'
import { expectsTrouble } from '../schema/criterion.js'
import { formatDuration, formatValue } from '../schema/units.js'
import { judgeCriterion } from './criteria.js'
import { isMeasured } from './gauges.js'
import { crashOf, describeExit, doubtfulEndOf, isIntended } from './obligations/alive.js'
import type { Basis } from './obligations/obligation.js'
import { faultAt } from './windows.js'

const NOTABLE_LAG = 100

function onProbes({ experiment, history, recovery }: Basis): string[] {
  return history.requests.flatMap((request) => {
    const { name } = request.probe
    const lag = quantile(request.lag, 0.99)
    const slow = recovery?.standings.some((standing) => standing.probe === name && standing.back && standing.slow)
    return [
      lag > NOTABLE_LAG &&
        `The prober started 1% of the requests of ${name} over ${formatDuration(lag)} late: this machine was short of CPU.`,
      slow &&
        `After it had recovered, ${name} was at times slower than ${experiment.recovered_when.length > 0 ? '`recovered_when` allows' : 'in the baseline'}.`,
    ].filter((warning) => typeof warning === 'string')
  })
}

/** The metric exists. A label's value that never occurred and a misspelt one look alike, so neither decides the verdict. */
const onEmptyQueries = ({ history }: Basis): string[] =>
  history.gauges.flatMap(({ gauge, samples }) => {
    const measured = samples.filter(isMeasured)
    if (measured.length === 0 || !measured.every(({ empty }) => empty)) return []
    return `The query of ${gauge.name} never matched a series, and \`on_empty: zero\` counted that as 0. Its metric exists, so check its labels.`
  })

/** Nothing ties such an end to the fault, but only the reader knows whether it is a job that was meant to end. */
const onQuietExits = ({ history }: Basis): string[] =>
  history.processes.flatMap((process) => {
    const exit = process.exits.find(({ time }) => faultAt(history, time) && !isIntended(process, time, history))
    if (!exit || crashOf(process, history) || doubtfulEndOf(process, history)) return []
    return `This is taken for work that was done: ${describeExit(process.name, exit, history)}`
  })

/** A criterion for `during` says nothing about `after`, though its row shows that figure too. */
function onAfter(basis: Basis): string[] {
  const limits = measurable(basis.experiment).filter(
    ({ subject, phase, bound }) => subject.kind === 'request' && phase === 'during' && bound.times === undefined,
  )
  return limits.flatMap((criterion) => {
    if (expectsTrouble(criterion)) return []
    const { status, metric, source, observed, unit = 'number' } = judgeCriterion(criterion, basis, 'after')
    if (status !== 'missed' || metric === 'recovery_time' || observed === undefined) return []
    return `After the faults, ${source} had ${formatValue(observed, unit)}, which misses "${criterion.text}". That is judged only during them: add it again with \`after\` to fail on this.`
  })
}

/** Only a pass can be misleading for what it did not see. */
export const warningsOn = (basis: Basis, verdict: Verdict): string[] => [
  ...onQuietExits(basis),
  ...(verdict === 'passed' ? [...onEmptyQueries(basis), ...onAfter(basis)] : []),
  ...onProbes(basis),
]
