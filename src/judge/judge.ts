// The one place that gives a trial its verdict. It reads a history, and nothing else.
import type { Experiment } from '../model/experiment.js'
import { slicesIn, type History, type Interruption } from '../model/history.js'
import type { ExperimentResult, ObligationName } from '../model/result.js'
import { formatDuration } from '../schema/units.js'
import { judgeCriteria } from './criteria.js'
import { alive, crashesOf } from './obligations/alive.js'
import { covered } from './obligations/covered.js'
import { landed, mayHaveActed } from './obligations/landed.js'
import { met } from './obligations/met.js'
import { errorFor, verdictOf, type Basis, type Obligation, type Shortfall } from './obligations/obligation.js'
import { backOff, recovered } from './obligations/recovered.js'
import { removed } from './obligations/removed.js'
import { assessRecovery } from './recovery/assess.js'
import { describeFailures, ownRequests } from './requests.js'
import { warningsOn } from './warnings.js'

/** Of two shortfalls with one verdict, the earlier here is nearer the cause, and becomes the reason. */
const OBLIGATIONS = { alive, removed, landed, covered, recovered, met } satisfies Record<ObligationName, Obligation>

export interface Judgement extends Pick<
  ExperimentResult,
  'verdict' | 'reason' | 'error' | 'obligations' | 'criteria' | 'warnings' | 'recovered' | 'recovery_time'
> {
  /** By probe. */
  recoveryTimes: Map<string, number>
}

function whyPassed({ history, criteria, recovery }: Basis): string {
  const count = criteria.filter(({ status }) => status !== 'manual').length
  const faults = new Intl.ListFormat('en-GB').format(history.faults.map(({ label }) => label))
  const met = `${count === 1 ? 'The criterion was' : `All ${count} criteria were`} met with ${faults} in place`
  if (!recovery?.standings.length)
    return `${met}. Recovery was not measured: that takes a request probe, or a check that also runs without the faults.`
  if (recovery.time === undefined) return `${met}, and the checks passed again afterwards.`
  if (recovery.time === 0) return `${met}.`
  return `${met}, and the service recovered in ${formatDuration(recovery.time)}.${backOff(history, recovery)}`
}

/** What went wrong though no fault took effect is told, but not held against the service. */
function withoutBlame(shortfalls: Shortfall[], basis: Basis): Shortfall[] {
  const { experiment, history } = basis
  const others = shortfalls.filter(({ verdict }) => verdict !== 'failed')
  const since = { start: history.began, end: Infinity }
  const failures = ownRequests(experiment, history).flatMap((request) => {
    const kinds = describeFailures(request, slicesIn(request.slices, since))
    return kinds ? `${request.probe.name} saw ${kinds}.` : []
  })
  const [crash] = crashesOf(history)
  const seen = crash?.message ?? failures[0] ?? shortfalls.find(({ verdict }) => verdict === 'failed')?.message
  const [unlanded] = landed(basis)
  if (!seen || !unlanded) return others
  const hint =
    'No fault took effect, so the service is not blamed. Look for another cause, such as a token that expired.'
  return [{ ...unlanded, message: `${unlanded.message} Meanwhile: ${seen}`, hint }, ...others]
}

/** A service cannot come back to a container that Docker has started again on another port. */
function movedPorts(basis: Basis): Shortfall[] {
  const [port] = basis.history.faults.flatMap(({ losesPorts = [] }) => losesPorts)
  if (port === undefined || basis.recovery?.state !== 'overdue' || alive(basis).length > 0) return []
  const message = `The service did not recover, but Docker had chosen the container's published port ${port} at random, and gave it another after the kill.`
  const hint = 'Publish it on a fixed port, as in 6379:6379, or not at all. Or use container_pause.'
  return [{ verdict: 'inconclusive', message, hint, excusesFailures: true }]
}

export function judge(experiment: Experiment, history: History): Judgement {
  const recovery = assessRecovery(experiment, history)
  const basis = { experiment, history, recovery, criteria: judgeCriteria({ experiment, history, recovery }) }
  const kept = Object.entries(OBLIGATIONS).map(([name, check]) => ({
    name: name as ObligationName,
    shortfalls: check(basis),
  }))

  const applied = history.faults.some(({ window }) => window)
  const broken = kept.flatMap(({ shortfalls }) => shortfalls)
  // A crash comes before the stop condition that it set off.
  const crashes = applied ? alive(basis) : []
  let shortfalls: Shortfall[] = [...crashes, ...history.interruptions, ...broken]
  if (applied && !history.faults.some(mayHaveActed)) shortfalls = withoutBlame(shortfalls, basis)

  const { verdict, chief } = verdictOf([...shortfalls, ...movedPorts(basis)])
  const settled = recovery && recovery.standings.length > 0 && recovery.state !== 'lagging'
  return {
    verdict,
    reason: chief?.message ?? whyPassed(basis),
    error: errorFor(chief),
    obligations: applied
      ? kept.map(({ name, shortfalls: [first] }) => ({
          name,
          holds: !first,
          reason: first?.unseen ? undefined : first?.message,
        }))
      : undefined,
    criteria: basis.criteria,
    recovered: settled && !recovery.problems.some(({ blind }) => blind) ? recovery.problems.length === 0 : undefined,
    recovery_time: Number.isFinite(recovery?.time) ? recovery?.time : undefined,
    recoveryTimes: recovery?.times ?? new Map<string, number>(),
    warnings: [...otherErrors(history.interruptions, chief), ...warningsOn(basis, verdict)],
  }
}

/** Each of these may hold a command that somebody has to run. */
export const otherErrors = (errors: Interruption[], chief: Shortfall | undefined) =>
  errors
    .filter((error) => error !== chief && error.verdict === 'error')
    .map(({ message, hint }) => `${message} ${hint}`)
