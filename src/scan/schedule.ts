// Which trial a scan makes next, and when that trial has shown all that it can.
import { trialsFor } from './facts.js'
import { FIRST_BURST, firstMet, NOTICEABLE, SEVERAL, type Reading } from './reading.js'
import { mayBeBystander, weigh, type Case } from './signs.js'
import { probeIn, soundTry, triesOf, underSlow } from './case.js'
import type { Experiment } from '../model/experiment.js'
import { joined } from '../model/histogram.js'
import { slicesIn, type History, type RequestHistory } from '../model/history.js'
import { outageOf, TRIALS, type TrialKind } from '../model/scan.js'

export type Choice = Pick<Reading, 'dependency' | 'trial' | 'only'>

/** How long each trial meets traffic at least. A storm needs some time after the first burst to show. */
const LENGTHS: Record<TrialKind, number> = {
  slow: 1500,
  hang: FIRST_BURST + 1500,
  down: FIRST_BURST + 1500,
  reset: 500,
  error: FIRST_BURST + 1500,
  lost_reply: 4000,
}
// How long a trial waits for traffic to a dependency that has not been seen to get any.
const QUIET = 3500

/** A probe that was slowed may only have queued behind another. Alone, it shows whether it uses the dependency. */
function soloTrial({ subject, readings }: Case): Choice[] {
  const probes = soundTry(readings, 'hang')?.probes ?? []
  return probes
    .filter((probe) => probes.length > 1 && mayBeBystander(readings, probe) && underSlow(readings, probe.name)?.slowed)
    .filter(({ name }) => !readings.some(({ only }) => only === name))
    .map(({ name }) => ({ dependency: subject.name, trial: 'slow', only: name }))
}

/** Whether the service was far slower before this trial than before another: still cold, or on a busy machine. */
function wasCold({ readings }: Case, { probes }: Reading): boolean {
  const isQuicker = (name: string, usual: number) => (later: Reading) =>
    2 * (probeIn(later, name)?.usual ?? Infinity) + NOTICEABLE < usual
  return probes.some(({ name, usual }) => readings.some(isQuicker(name, usual)))
}

function secondTries(known: Case): Choice[] {
  const { doubtful } = weigh(known)
  return TRIALS.filter((trial) => {
    const [first, second] = triesOf(known.readings, trial)
    if (!first || second) return false
    return (
      first.state === 'spoilt' ||
      (trial === 'slow' && wasCold(known, first)) ||
      doubtful.some((sign) => sign.trial === trial)
    )
  }).map((trial) => ({ dependency: known.subject.name, trial }))
}

/** Gentle trials come first, on every dependency, since a crash ends the scan if we cannot start the service again. */
export function nextTrial(cases: Case[]): Choice | undefined {
  const untried = TRIALS.flatMap((trial) =>
    cases
      .filter((known) => trialsFor(known).includes(trial) && triesOf(known.readings, trial).length === 0)
      .map(({ subject }) => ({ dependency: subject.name, trial })),
  )
  return [...untried, ...cases.flatMap(soloTrial), ...cases.flatMap(secondTries)][0]
}

export interface Timing {
  /** The time that it needs if traffic comes at once, and the most that it can take. */
  needed: number
  longest: number
  isDecided: (history: History) => boolean
}

export function timingOf(experiment: Experiment, { trial, only }: Choice, readings: Reading[]): Timing {
  const senders = experiment.probes
    .filter((probe) => probe.kind === 'request')
    .filter(({ name }) => (only ?? name) === name)
  const forSeveral = (1000 * (SEVERAL + 1)) / Math.min(...senders.map(({ rate }) => rate))
  const length = trial === 'reset' ? LENGTHS.reset : Math.max(LENGTHS[trial], forSeveral)
  const least = trial === 'down' && experiment.scan ? Math.max(length, outageOf(experiment.scan)) : length
  const isBusy = trial !== 'slow' && soundTry(readings, 'slow') !== undefined
  // A circuit breaker that an earlier trial opened keeps the traffic away.
  const forTraffic = trial === 'reset' ? length : Math.max(length, isBusy ? experiment.recovery_timeout : QUIET)

  function hasShown({ slices }: RequestHistory, start: number): boolean {
    const { count, timeouts } = joined(slicesIn(slices, { start, end: Infinity }))
    if (trial === 'slow') return count >= SEVERAL
    if (trial === 'reset' || trial === 'lost_reply' || timeouts >= SEVERAL) return true
    return slicesIn(slices, { start, end: start + length }).every(({ pending }) => pending === 0)
  }

  function isDecided({ faults: [fault], now, requests }: History): boolean {
    const start = fault && firstMet(fault)
    if (start === undefined) return now - (fault?.window?.start ?? now) >= forTraffic
    const own = requests.filter(({ probe }) => senders.some(({ name }) => name === probe.name))
    return now - start >= least && own.every((request) => hasShown(request, start))
  }

  const needed = Math.max(least, length + Math.max(...senders.map(({ timeout }) => timeout)))
  return { needed, longest: forTraffic + needed, isDecided }
}
