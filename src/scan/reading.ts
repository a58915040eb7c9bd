// One trial's history, reduced to what a scan needs to know of it.
import { gaugesOf } from '../model/dependency.js'
import type { Experiment } from '../model/experiment.js'
import {
  slicesIn,
  spanOf,
  type FaultHistory,
  type History,
  type Period,
  type RequestHistory,
  type Slice,
} from '../model/history.js'
import { FLAWS } from '../model/probe.js'
import { leadsToLogin } from '../model/redirect.js'
import type { Problem } from '../model/result.js'
import { averageOf, isMeasured } from '../judge/gauges.js'
import { landingOf, mayHaveActed } from '../judge/obligations/landed.js'
import { assessRecovery } from '../judge/recovery/assess.js'
import { coverageOf, lastOutcome, ownRequests, total, UNAUTHORIZED } from '../judge/requests.js'
import { writesShownBy } from '../judge/writes.js'
import { AT_ONCE, crashIn, silentEndIn, type Crash } from './crash-reading.js'
import { HEALTH } from './health.js'
import { LATELY, readProbe, SEVERAL, type ProbeReading } from './probe-reading.js'
import { PROMPT_RECOVERY } from './recovery.js'
import type { Stall } from './stalls.js'
import type { TrialInfo } from './traits.js'

/** A client's first reconnects and retries come in a burst, which is no storm. */
export const FIRST_BURST = 2000
/** A client has so long to replace its read-only connections, and has done so once it has had none that refused a write for a while. */
export const REPLACING = { most: 20_000, calm: 3000 }

/** What a relay has counted. */
export interface Calls {
  /** Those in HTTP/1. */
  requests: number
  /** In any protocol: data from the dependency after data to it. A handshake has some too. */
  exchanges: number
  /** The same, with those side by side counted once. */
  roundTrips: number
}

export interface Activity extends Calls {
  /** The pieces of data so far, either way. */
  messages: number
  /** The requests so far that a read-only server would refuse. */
  writes: number
  /** The connections that the dependency has now, and the age of the oldest. */
  open: number
  openFor: number
  /** How long it has carried nothing. */
  idleFor: number
}

export const countOf = (calls?: Calls) => Math.max(calls?.requests ?? 0, calls?.exchanges ?? 0)

export interface Reading {
  /** Its subject's id. */
  dependency: string
  trial: TrialInfo
  /** No request was sent before the last had its outcome. */
  isOneAtATime?: boolean
  /** The fault stayed on until the dependency's next use, however rare that is. */
  waitsForUse?: boolean
  /** It was made on a copy, beside other trials. */
  isSideBySide?: boolean
  /** How long after the fault a crash still counted. */
  watchFor?: number
  /** The policy's `max_duration` left too little time to wait for that use. */
  isShortened?: boolean
  /**
   * `idle`: the fault was in place, and met no traffic. `spoilt`: another try may go better. `queued`: requests waited
   * behind each other for so long that our own load may be the cause.
   */
  state: 'tested' | 'idle' | 'spoilt' | 'queued' | 'refused'
  why?: Pick<Problem, 'message' | 'hint'>
  /** A crash that this trial's fault cannot have caused. */
  strayCrash?: string
  probes: ProbeReading[]
  /** The checks of the service's health, if it has any. */
  health?: Partial<Record<keyof typeof HEALTH, ProbeReading>>
  /** By probe, if requests were sent one at a time. */
  calls?: Record<string, Calls>
  crash?: Crash
  /** How a process ended that had been started under the fault. That is no crash. */
  exitAtStart?: Pick<Crash, 'message' | 'output'>
  /** After the signal to end: how the request in flight failed, if it did, and how long the service took. */
  stop?: { cutOff?: { probe: string; outcome: string; isSure: boolean }; took?: number }
  /** With `asksForLogin`, the probes' session may simply have run out. If it `isSilent`, it never asked the dependency again. */
  unrecovered?: { problem: string; waited: number; isClear: boolean; asksForLogin: boolean; isSilent?: boolean }
  recoveryTime?: number
  /** It came back late, but the late requests were only slow, or timed out. */
  wasOnlySlow?: boolean
  stall?: Stall
  /** The steady work that the start had shown by then, and its age when that began, if that was after the baseline. */
  work?: { names: string[]; lateBy: number }
  /** For how long it kept a read-only connection, if it still had one at the end. */
  keptFor?: number
  /** In bytes: how its memory grew, and how it grows without a fault. */
  memory?: { growth: number; usual: number }
  /** How long the dependency had had no traffic when the trial began. */
  idleBefore?: number
  /** The commands that the dependency got in a second of the baseline. */
  usualCommands?: number
  /** Its calls or connects in a second, whichever are more, once the first burst was over. */
  load?: {
    of: 'calls' | 'connections'
    rate: number
    usual: number
    /** The share of their rate that the probes kept up, which is less when they send one request at a time. */
    pace: number
  }
  /** The count of flawed writes, and the first few. */
  writes?: string[]
  readBack?: ReturnType<typeof writesShownBy>
}

/** From when the fault met traffic, as far as its readings tell. A circuit breaker may keep that away for long. */
export function firstMet({ sites, window }: FaultHistory): number | undefined {
  const readings = sites.flatMap((site) => site.readings)
  if (!readings.some(({ traffic = 0 }) => traffic > 0)) return undefined
  return readings.findLast(({ traffic }) => traffic === 0)?.time ?? window?.start
}

/** By when the fault had met all the traffic that it has met so far. */
export function lastMet({ sites }: FaultHistory): number | undefined {
  const readings = sites.flatMap((site) => site.readings)
  const all = readings.at(-1)?.traffic
  return all ? readings.find(({ traffic }) => traffic === all)?.time : undefined
}

const keptFor = (fault: FaultHistory, { start, end }: Period) =>
  end - start >= REPLACING.most && end - Number(lastMet(fault)) < REPLACING.calm ? end - start : undefined

function loadIn(experiment: Experiment, history: History, dependency: string, { start, end }: Period): Reading['load'] {
  const gauges = gaugesOf(dependency)
  const names = Object.values(gauges)
  const ratesIn = (period: Period | undefined) =>
    history.gauges
      .filter(({ gauge }) => names.includes(gauge.name))
      .flatMap(({ gauge, samples }) => {
        const within = samples
          .filter(isMeasured)
          .filter(({ time }) => period && time >= period.start && time < period.end)
        return within.length > 0 ? { gauge: gauge.name, rate: averageOf(within) } : []
      })
  const sent = total(experiment.probes, (probe) =>
    probe.kind === 'request' ? probe.rate * (probe.steps?.length ?? 1) : 0,
  )
  const usual = Math.max(sent, ...ratesIn(spanOf(history, 'baseline')).map(({ rate }) => rate))
  // A storm that is still growing shows at the end.
  const starts = [start + FIRST_BURST, Math.max(start + FIRST_BURST, end - LATELY)]
  const [most] = starts.flatMap((from) => ratesIn({ start: from, end })).sort((a, b) => b.rate - a.rate)
  if (!most) return undefined
  const of = most.gauge === gauges.calls ? 'calls' : 'connections'
  const paces = ownRequests(experiment, history).map(
    (request) => coverageOf(request, { start, end }).rate / request.probe.rate,
  )
  return { of, rate: most.rate, usual, pace: Math.max(...paces) }
}

// Timeouts may be a backlog that a busy machine is slow to work off.
const isFailing = ({ errors, timeouts }: Slice) => errors > timeouts

function recoveryIn(
  experiment: Experiment,
  history: History,
): Pick<Reading, 'unrecovered' | 'recoveryTime' | 'wasOnlySlow'> {
  const recovery = assessRecovery(experiment, history)
  if (recovery?.state !== 'overdue') {
    if (recovery?.time === undefined || recovery.time === Infinity) return {}
    const late = { start: recovery.over + PROMPT_RECOVERY, end: Infinity }
    const failedLate = history.requests.some(({ slices }) => slicesIn(slices, late).some(isFailing))
    return { recoveryTime: recovery.time, wasOnlySlow: recovery.time > PROMPT_RECOVERY && !failedLate }
  }
  const isStuck = ({ slices }: RequestHistory) =>
    slices
      .filter(({ count }) => count > 0)
      .slice(-10 * SEVERAL)
      .every(isFailing)
  const problem = recovery.problems.map((one) => one.problem).join('; ')
  const asksForLogin = history.requests.map(lastOutcome).some((last) => UNAUTHORIZED.test(last) || leadsToLogin(last))
  return {
    unrecovered: {
      problem,
      waited: experiment.recovery_timeout,
      isClear: history.requests.some(isStuck),
      asksForLogin,
    },
  }
}

/** Undefined if every write that could be read is as it should be. */
export function flawedWritesIn({ verifications = {} }: Pick<History, 'verifications'>): string[] | undefined {
  const harms = FLAWS.filter((flaw) => flaw !== 'unanswered')
  const [name, found] = Object.entries(verifications).find(([, one]) => harms.some((flaw) => one[flaw] > 0)) ?? []
  if (!found) return undefined
  const counts = harms.filter((flaw) => found[flaw] > 0).map((flaw) => `${found[flaw]} ${flaw}`)
  const examples = found.examples.filter(({ flaw }) => flaw !== 'unanswered')
  return [
    `of ${found.read} acknowledged writes of ${name}, ${counts.join(' and ')}`,
    ...examples.map(({ flaw, request, found }) => `${flaw}: ${request}: ${found}`),
  ]
}

/** Why the trial shows nothing for sure, if it does not. */
function doubtAbout(
  history: History,
  fault: FaultHistory,
  requests: RequestHistory[],
  { trial, isOneAtATime }: Pick<Reading, 'trial' | 'isOneAtATime'>,
): string | undefined {
  const { landed, evidence } = landingOf(fault)
  const window = fault.window ?? { start: 0, end: 0 }
  if (!landed) return `The fault did not land${evidence && `: ${evidence}`}.`
  if (isOneAtATime && requests.some((request) => coverageOf(request, window).sent < 2))
    return "The policy's `max_duration` left no time for each probe's requests."
  if (!isOneAtATime && requests.some((request) => !coverageOf(request, window).enough))
    return 'The probes sent too few requests: this machine was short of CPU.'
  const unread = Object.values(history.verifications ?? {}).find(({ read, unanswered }) => read === 0 || unanswered > 0)
  if (!trial.traits.includes('writes') || !unread || flawedWritesIn(history)) return undefined
  return `Its writes could not be read back: ${unread.examples[0]?.found ?? 'none was acknowledged'}.`
}

export function readTrial(
  experiment: Experiment,
  history: History,
  choice: Pick<Reading, 'dependency' | 'trial' | 'isOneAtATime' | 'waitsForUse'>,
): Reading {
  const [fault] = history.faults
  const crash = crashIn(history)
  const spoilt = (message: string): Reading => ({
    ...choice,
    state: 'spoilt',
    why: { message, hint: 'Run the scan again.' },
    probes: [],
  })
  if (crash && !(fault && mayHaveActed(fault) && crash.time >= Number(fault.beganAt))) {
    const strayCrash = crash.isFailure ? crash.message : undefined
    return { ...spoilt(`Though no fault had taken effect, ${crash.message}`), strayCrash }
  }
  const met = (fault && firstMet(fault)) ?? fault?.window?.start ?? 0
  const crashed = (how: Reading['crash']): Reading => ({ ...choice, state: 'tested', probes: [], crash: how })
  if (crash) return crashed({ ...crash, isLate: crash.time > met + AT_ONCE.crash })
  if (!fault?.window || history.interruptions.length > 0) return spoilt('It was cut short.')
  if (!mayHaveActed(fault)) return { ...choice, state: 'idle', probes: [] }

  const silentEnd = silentEndIn(history, met - AT_ONCE.crash)
  if (silentEnd) return crashed(silentEnd)

  const { isOneAtATime } = choice
  const requests = ownRequests(experiment, history)
  // A service that has yet to start is not expected to answer.
  if (choice.trial.traits.includes('start'))
    return { ...choice, state: 'tested', probes: [], ...recoveryIn(experiment, history) }
  const doubt = doubtAbout(history, fault, requests, choice)
  if (doubt) return spoilt(doubt)
  const period = { start: isOneAtATime ? fault.window.start : met, end: fault.window.end }
  const probes = requests.map((request) => readProbe(request, period, history, isOneAtATime))
  const healthIn = (name: string) => {
    const request = history.requests.find(({ probe }) => probe.name === name)
    return request && readProbe(request, period, history)
  }
  const hung = probes.filter(({ hangs }) => hangs)
  const isQueued = hung.length > 0 && hung.every(({ queues }) => queues)
  return {
    ...choice,
    state: isQueued ? 'queued' : 'tested',
    why: isQueued
      ? { message: "The probes' requests queued behind each other.", hint: 'Give a lower --rate.' }
      : undefined,
    probes,
    health: { liveness: healthIn(HEALTH.liveness), readiness: healthIn(HEALTH.readiness) },
    keptFor: choice.trial.traits.includes('demotion') ? keptFor(fault, period) : undefined,
    ...recoveryIn(experiment, history),
    load: loadIn(experiment, history, choice.dependency, period),
    writes: flawedWritesIn(history),
    readBack: writesShownBy(history),
  }
}
