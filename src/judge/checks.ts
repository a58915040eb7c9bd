// The team's own tests, each a criterion.
import { checksIn, type Check, type Experiment } from '../model/experiment.js'
import type { CheckHistory, FaultHistory, History, Period } from '../model/history.js'
import type { CriterionResult, MeasuredPhase } from '../model/result.js'
import { formatDuration } from '../schema/units.js'
import { undecided } from './limits.js'
import { faultAt } from './windows.js'

export function describeCheck({ status, exit_code, start, end }: CheckHistory): string {
  return {
    passed: 'passed',
    failed: `exited with status ${exit_code}`,
    timed_out: `was still running after ${formatDuration(end - start)}`,
    not_started: `could not start (status ${exit_code})`,
    interrupted: 'was interrupted',
  }[status]
}

export const runsOf = ({ checks }: Pick<History, 'checks'>, name: string, phase: MeasuredPhase) =>
  checks.filter((run) => run.name === name && run.phase === phase)

export const ranUnder = (run: Period, { appliedAt = Infinity, window }: FaultHistory) =>
  run.end >= appliedAt && run.start < (window?.end ?? 0)

/** With no request probe, the checks that hold without faults show whether the service has recovered. */
export const recoveryChecks = (experiment: Experiment) =>
  experiment.probes.some(({ kind }) => kind === 'request')
    ? []
    : checksIn(experiment, 'during').filter(({ when }) => when.includes('baseline'))

/** A check that could not start, or was interrupted, says nothing about the service. */
const statusOfUnpassed = ({ status }: CheckHistory) =>
  status === 'failed' || status === 'timed_out' ? 'missed' : 'inconclusive'

function judgeUnderFaults(name: string, history: History): CriterionResult {
  const common = { text: name, check: name }
  const runs = runsOf(history, name, 'during')
  // It is run again only after it has passed, so the last run is the worst.
  const last = runs.at(-1)
  if (!last) return { ...common, ...undecided('it did not run with the faults') }
  if (last.status === 'passed') return { ...common, status: 'met' }
  const window = runs.length > 1 ? faultAt(history, last.start)?.name : undefined
  if (last.status === 'timed_out' && runs.length > 1) {
    return { ...common, window, ...undecided('the faults ended before it did', 'Lengthen `duration`.') }
  }
  return { ...common, window, status: statusOfUnpassed(last), note: `it ${describeCheck(last)}` }
}

function judgeAudit(name: string, history: History): CriterionResult {
  const common = { text: name, check: name, phase: 'after' as const }
  const run = runsOf(history, name, 'after').find(({ audit }) => audit)
  if (!run) return { ...common, ...undecided('it did not run, since the service was not seen to recover') }
  if (run.status === 'passed') return { ...common, status: 'met' }
  return { ...common, status: statusOfUnpassed(run), note: `afterwards, it ${describeCheck(run)}` }
}

export function judgeCheck({ name, when }: Check, history: History): CriterionResult {
  const results = [
    ...(when.includes('during') ? [judgeUnderFaults(name, history)] : []),
    ...(when.includes('after') ? [judgeAudit(name, history)] : []),
  ]
  const first = (status: string) => results.find((result) => result.status === status)
  return (
    first('missed') ??
    first('inconclusive') ??
    results[0] ?? { text: name, check: name, ...undecided('it did not run') }
  )
}
