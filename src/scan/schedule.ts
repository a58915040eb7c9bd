// Which trials a scan can make now, how long they will take, and when one has shown all that it can.
import { total } from '../judge/requests.js'
import type { Experiment } from '../model/experiment.js'
import { joined } from '../model/histogram.js'
import { slicesIn, type History, type RequestHistory } from '../model/history.js'
import { hasTrait, isQuiet, isUsedRarely, probeIn, soundTry, triesOf, type Case } from './case.js'
import { NOTICEABLE, SEVERAL } from './probe-reading.js'
import { FIRST_BURST, firstMet, lastMet, REPLACING, type Reading } from './reading.js'
import { PROMPT_RECOVERY } from './recovery.js'
import { trialsToMake, whyNotMade } from './selection.js'
import { weigh } from './signs.js'
import { TRIALS } from './trials/registry.js'
import type { TrialType } from './trials/trial-type.js'

export type Choice = Pick<Reading, 'dependency' | 'isOneAtATime' | 'waitsForUse' | 'watchFor'> & {
  trial: TrialType
  /** The service may have given the dependency up in an earlier trial, for longer than a trial waits. */
  wantsNewStart?: boolean
  /** The start must have been ready for this long. */
  leastAge?: number
  /** The work that had stalled in the last try. Another baseline may not show it to be steady. */
  stalled?: string[]
  /** It begins with a new baseline of this length. */
  baseline?: number
}

// How long a trial waits for traffic to a dependency that has not been seen to get any.
const QUIET = 3500
// The same for a write: a worker's heartbeat is rarer than a request.
const RARE_WRITE = 12_000
// The same for a new start. The last start's time leaves out that of its containers, and the machine may be busier now.
const SLOW_START = 30_000
// A sound service's last requests under a fault, and the seconds that show it to be back.
const RECOVERY = 3500
// A dependency that has not been used for this long is taken not to be used at all.
const LONGEST_CACHE = 60_000
// A service that only seemed slow to recover may be slow now and then by itself, as when it replaces its workers.
const LONG_BASELINE = 20_000

/** Whether the service was far slower before this trial than before another: still cold, or on a busy machine. */
function wasCold({ readings }: Case, { probes }: Reading): boolean {
  const isQuicker = (name: string, usual: number) => (later: Reading) =>
    2 * (probeIn(later, name)?.usual ?? Infinity) + NOTICEABLE < usual
  return probes.some(({ name, usual }) => readings.some(isQuicker(name, usual)))
}

/** The dependency is used so rarely that this outage may have been over before its next use. */
const missedUse = ({ readings }: Case, { trial, probes, crash, waitsForUse }: Reading) =>
  hasTrait(trial, 'refusal') && !waitsForUse && !crash && isUsedRarely(readings) && !probes.some(({ fails }) => fails)

/** The probes waited for it under the delay, so a trial that meets no traffic has met a client that has stopped asking. */
const isWaitedFor = (readings: Reading[]) => soundTry(readings, 'delay')?.probes.some(({ slowed }) => slowed) === true

function furtherTries(dependency: Case): Choice[] {
  const { doubtful } = weigh(dependency)
  return TRIALS.flatMap((trial) => {
    const tries = triesOf(dependency.readings, trial)
    const last = tries.at(-1)
    if (!last || last.state === 'refused' || whyNotMade(dependency, trial) !== undefined) return []
    const { isOneAtATime, waitsForUse, stall, unrecovered, wasOnlySlow } = last
    const isUnclear = wasOnlySlow === true || unrecovered?.isClear === false
    const baseline = isUnclear ? Math.min(unrecovered?.waited ?? Infinity, LONG_BASELINE) : undefined
    const afterStall = stall && { leastAge: stall.age, stalled: stall.missing }
    const again = { dependency: last.dependency, trial, isOneAtATime, waitsForUse, baseline, ...afterStall }
    if (last.state === 'queued') return { ...again, isOneAtATime: true }
    if (missedUse(dependency, last)) return { ...again, waitsForUse: true }
    if (last.state === 'idle') {
      const isFirst = tries.filter(({ state }) => state === 'idle').length === 1
      // A client that is still asking, and connects for each request, leaves an instant fault nothing to meet.
      const hasStopped = !trial.whyIdle || Number(last.idleBefore) > QUIET
      return isFirst && hasStopped && isWaitedFor(dependency.readings) ? { ...again, wantsNewStart: true } : []
    }
    const isInDoubt =
      last.state === 'spoilt' ||
      (hasTrait(trial, 'delay') && wasCold(dependency, last)) ||
      doubtful.some((sign) => sign.trial === trial)
    return isInDoubt && tries.filter(({ state }) => state !== 'queued' && state !== 'idle').length === 1 ? again : []
  })
}

/** Trials that end the service come straight after the delays. Later they would hide an earlier trial's late crash. */
function phaseOf({ trial }: Choice): number {
  if (hasTrait(trial, 'delay')) return 0
  return hasTrait(trial, 'start', 'stop') ? 1 : 2
}

const untriedIn = (cases: Case[]): Choice[] =>
  cases
    .flatMap((one) =>
      trialsToMake(one)
        .filter((trial) => triesOf(one.readings, trial).length === 0)
        .map((trial) => ({
          dependency: one.subject.id,
          trial,
          isOneAtATime: hasTrait(trial, 'delay'),
          waitsForUse: hasTrait(trial, 'stall') && isQuiet(one),
        })),
    )
    .sort((a, b) => phaseOf(a) - phaseOf(b) || TRIALS.indexOf(a.trial) - TRIALS.indexOf(b.trial))

/**
 * All that is still to be made, in the order for making it alone. Each trial is made on every dependency before the next
 * begins. Those that may have to wait long for traffic come last, and one that may confirm a stall, and so shorten the
 * others, comes first.
 */
export function openTrials(cases: Case[]): Choice[] {
  const all = [...untriedIn(cases), ...cases.flatMap(furtherTries)]
  const rankOf = ({ waitsForUse = false, leastAge }: Choice) => Number(waitsForUse) - Number(leastAge !== undefined)
  return all.sort((a, b) => rankOf(a) - rankOf(b))
}

type Named = Pick<Reading, 'dependency' | 'trial'>

export const isSame = (a: Named, b: Named) => a.dependency === b.dependency && a.trial.id === b.trial.id

/** How long a trial and the recovery from it take, if the service is sound. */
export const lengthOf = ({ scan }: Experiment, trial: TrialType) =>
  Math.max(trial.length, (scan && trial.lasts?.(scan)) ?? 0) + RECOVERY

/**
 * The trials that copies can begin now, the longest first. A second try is never among them: what was seen once is
 * checked alone. `taken` are those that are running, and `suits` tells those that copies may make.
 */
export function startableTrials(cases: Case[], taken: Choice[], suits: (choice: Choice) => boolean): Choice[] {
  const untried = untriedIn(cases)
  const delays = untried.filter(({ trial }) => hasTrait(trial, 'delay'))
  // A start takes the cores, which would blur what a delay adds.
  const waits = (choice: Choice) =>
    delays.some((delay) =>
      choice.trial.waitsForDelay ? delay.dependency === choice.dependency : phaseOf(choice) === 1 && suits(delay),
    )
  const length = ({ trial }: Choice) => (cases[0] ? lengthOf(cases[0].experiment, trial) : 0)
  return untried
    .filter(
      (choice) => suits(choice) && !choice.waitsForUse && !waits(choice) && !taken.some((one) => isSame(one, choice)),
    )
    .sort((a, b) => phaseOf(a) - phaseOf(b) || length(b) - length(a))
}

/** How long so many copies take for trials of these lengths, if each takes the longest that is left. */
export function timeFor(lengths: number[], copies: number): number {
  const ends = Array.from({ length: copies }, () => 0)
  for (const length of lengths.toSorted((a, b) => b - a)) {
    const first = Math.min(...ends)
    ends[ends.indexOf(first)] = first + length
  }
  return Math.max(...ends)
}

export interface Timing {
  /** How long the fault stays on from when it meets traffic, at least, and how long it waits for that. */
  least: number
  forTraffic: number
  /** The time that it needs if traffic comes at once, and the most that it can take. */
  needed: number
  longest: number
  isDecided: (history: History) => boolean
}

/** `idleFor` is how long the dependency has had no traffic, and `startTime` how long the service takes to start. */
export function timingOf(
  experiment: Experiment,
  choice: Choice,
  readings: Reading[],
  idleFor: number,
  startTime = 0,
): Timing {
  const { trial, isOneAtATime, waitsForUse } = choice
  const senders = experiment.probes.filter((probe) => probe.kind === 'request')
  const forSeveral = (1000 * (SEVERAL + 1)) / Math.min(...senders.map(({ rate }) => rate))
  const isInstant = hasTrait(trial, 'instant')
  const isDemotion = hasTrait(trial, 'demotion')
  const length =
    (hasTrait(trial, 'brief') && !isDemotion) || isOneAtATime ? trial.length : Math.max(trial.length, forSeveral)
  const least = Math.max(length, (experiment.scan && trial.lasts?.(experiment.scan)) ?? 0)
  const isBusy = !hasTrait(trial, 'delay') && !trial.whyIdle && soundTry(readings, 'delay') !== undefined
  const untilNextUse = waitsForUse || hasTrait(trial, 'stall') ? LONGEST_CACHE - idleFor + FIRST_BURST : 0
  // A circuit breaker that an earlier trial opened keeps the traffic away.
  const breaker = Math.min(experiment.recovery_timeout, PROMPT_RECOVERY)
  const untilDial = hasTrait(trial, 'start') ? Math.max(3 * startTime + QUIET, SLOW_START) : 0
  const forTraffic = isInstant
    ? length
    : Math.max(length, isBusy ? breaker : isDemotion ? RARE_WRITE : QUIET, untilNextUse, untilDial)

  function hasShown({ slices }: RequestHistory, start: number): boolean {
    const { timeouts } = joined(slicesIn(slices, { start, end: Infinity }))
    if (hasTrait(trial, 'brief', 'writes') || timeouts >= SEVERAL) return true
    return slicesIn(slices, { start, end: start + length }).every(({ pending }) => pending === 0)
  }

  function isDecided({ faults: [fault], now, requests }: History): boolean {
    const began = fault?.window?.start ?? now
    const own = requests.filter(({ probe }) => senders.some(({ name }) => name === probe.name))
    // A client may reconnect without having anything to send, so only a request that fails shows a use.
    const start = waitsForUse && hasTrait(trial, 'refusal') ? firstFailure(own, began) : fault && firstMet(fault)
    if (start === undefined) return now - began >= forTraffic
    if (isDemotion && fault) return now - Number(lastMet(fault)) >= length || now - start > REPLACING.most
    return now - start >= least && own.every((request) => hasShown(request, start))
  }

  const timeouts = senders.map(({ timeout }) => timeout)
  const needed = Math.max(least, length + Math.max(...timeouts, isDemotion ? REPLACING.most : 0))
  const inTurn = isOneAtATime ? (SEVERAL + 1) * (total(timeouts, (timeout) => timeout) + forSeveral) : 0
  return { least, forTraffic, needed, longest: forTraffic + needed + inTurn, isDecided }
}

function firstFailure(requests: RequestHistory[], since: number): number | undefined {
  const failing = requests.flatMap(({ slices }) => slices.filter(({ start, errors }) => start >= since && errors > 0))
  return failing.length > 0 ? Math.min(...failing.map(({ start }) => start)) : undefined
}
