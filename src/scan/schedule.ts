// Which trial a scan makes next, and when that trial has shown all that it can.
import type { Experiment } from '../model/experiment.js'
import { joined } from '../model/histogram.js'
import { slicesIn, type History, type RequestHistory } from '../model/history.js'
import { has, mayBeBystander, probeIn, soundTry, triesOf, underDelay, type Case } from './case.js'
import { firstMet, NOTICEABLE, SEVERAL, type Reading } from './reading.js'
import { weigh } from './signs.js'
import { TRIALS, trialsFor } from './trials/registry.js'
import { slow } from './trials/slow.js'
import type { TrialType } from './trials/trial-type.js'

export type Choice = Pick<Reading, 'dependency' | 'only'> & { trial: TrialType }

// How long a trial waits for traffic to a dependency that has not been seen to get any.
const QUIET = 3500

/** A probe that was slowed may only have queued behind another. Alone, it shows whether it uses the dependency. */
function soloTrial({ subject, readings }: Case): Choice[] {
  const probes = soundTry(readings, 'stall')?.probes ?? []
  return probes
    .filter((probe) => probes.length > 1 && mayBeBystander(readings, probe) && underDelay(readings, probe.name)?.slowed)
    .filter(({ name }) => !readings.some(({ only }) => only === name))
    .map(({ name }) => ({ dependency: subject.name, trial: slow, only: name }))
}

/** Whether the service was far slower before this trial than before another: still cold, or on a busy machine. */
function wasCold({ readings }: Case, { probes }: Reading): boolean {
  const isQuicker = (name: string, usual: number) => (later: Reading) =>
    2 * (probeIn(later, name)?.usual ?? Infinity) + NOTICEABLE < usual
  return probes.some(({ name, usual }) => readings.some(isQuicker(name, usual)))
}

function secondTries(dependency: Case): Choice[] {
  const { doubtful } = weigh(dependency)
  return TRIALS.filter((trial) => {
    const [first, second] = triesOf(dependency.readings, trial)
    if (!first || second) return false
    return (
      first.state === 'spoilt' ||
      (has(trial, 'delay') && wasCold(dependency, first)) ||
      doubtful.some((sign) => sign.trial === trial)
    )
  }).map((trial) => ({ dependency: dependency.subject.name, trial }))
}

/** Each trial is made on every dependency before the next begins. */
export function nextTrial(cases: Case[]): Choice | undefined {
  const untried = TRIALS.flatMap((trial) =>
    cases
      .filter((dependency) => trialsFor(dependency).includes(trial) && triesOf(dependency.readings, trial).length === 0)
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
  const isInstant = has(trial, 'instant')
  const length = isInstant ? trial.length : Math.max(trial.length, forSeveral)
  const least = Math.max(length, (experiment.scan && trial.lasts?.(experiment.scan)) ?? 0)
  const isBusy = !has(trial, 'delay') && soundTry(readings, 'delay') !== undefined
  // A circuit breaker that an earlier trial opened keeps the traffic away.
  const forTraffic = isInstant ? length : Math.max(length, isBusy ? experiment.recovery_timeout : QUIET)

  function hasShown({ slices }: RequestHistory, start: number): boolean {
    const { count, timeouts } = joined(slicesIn(slices, { start, end: Infinity }))
    if (has(trial, 'delay')) return count >= SEVERAL
    if (has(trial, 'instant', 'writes') || timeouts >= SEVERAL) return true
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
