// One trial's history, reduced to what a scan needs to know of it.
import { gaugesOf } from '../model/dependency.js'
import type { Experiment } from '../model/experiment.js'
import { atRank, joined, quantile, type Block } from '../model/histogram.js'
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
import type { Problem } from '../model/result.js'
import { averageOf, isMeasured } from '../judge/gauges.js'
import { describeExit } from '../judge/obligations/alive.js'
import { landingOf, mayHaveActed, trafficOf } from '../judge/obligations/landed.js'
import { assessRecovery } from '../judge/recovery/assess.js'
import { countFailures, coverageOf, outcomeInWords, ownRequests, total } from '../judge/requests.js'
import { binomialTail } from '../judge/statistics.js'
import { writesShownBy } from '../judge/writes.js'

/** So many requests make a pattern. */
export const SEVERAL = 3
/** A client's first reconnects and retries come in a burst, which is no storm. */
export const FIRST_BURST = 2000
// In milliseconds: less delay than a short timeout adds, and more than a busy machine does.
export const NOTICEABLE = 25
const CHANCE = 0.001
const LATELY = 2000
// A crash this soon after a fault met traffic is that fault's. So may be an exit whose status is not known, for longer.
const AT_ONCE = { crash: 250, unexplained: 1000 }
// For an unhandled 'error' event, Node's message names only the connection's error, and not the missing listener.
const UNHANDLED = /^Emitted 'error' event/m

/** Findings and facts ask for these, and never for a trial by its name. */
export type Trait =
  /** The dependency answers correctly, but late. */
  | 'delay'
  /** It is connected, and silent. */
  | 'stall'
  /** It fails at once, in any way. */
  | 'outage'
  /** It refuses connections. */
  | 'refusal'
  /** The fault is over as soon as it has happened. */
  | 'instant'
  /** The trial is judged by reading its writes back. */
  | 'writes'

export interface TrialInfo {
  id: string
  /** What follows the dependency's name, such as "hangs". */
  phrase: string
  traits: Trait[]
}

export interface ProbeReading {
  name: string
  /** More of its requests failed than the baseline explains. */
  fails: boolean
  /** The same, without those that timed out. */
  errs: boolean
  hangs: boolean
  /** So many failed, or hung, that a second trial would add nothing. */
  clearly: Record<'fails' | 'hangs', boolean>
  /** Its first requests were answered, and later ones waited behind them. */
  queues: boolean
  slowed: boolean
  /** Its median without the fault. */
  usual: number
  /** How much longer its quickest request took than in the baseline, if none failed. */
  added?: number
  /** How long its first requests took. */
  wait: number
  /** Such as "35 × status 500", and the start of one body. */
  failures: string[]
}

/** What a relay has counted. */
export interface Calls {
  /** Those in HTTP/1. */
  requests: number
  /** In any protocol: data from the dependency after data to it. A handshake has some too. */
  exchanges: number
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
  /**
   * `idle`: the fault was in place, and met no traffic. `spoilt`: another try may go better. `queued`: requests waited
   * behind each other for so long that our own load may be the cause.
   */
  state: 'tested' | 'idle' | 'spoilt' | 'queued' | 'refused'
  why?: Pick<Problem, 'message' | 'hint'>
  /** A crash that this trial's fault cannot have caused. */
  strayCrash?: string
  probes: ProbeReading[]
  /** By probe, if requests were sent one at a time. */
  calls?: Record<string, Calls>
  crash?: {
    message: string
    how: string
    output: string
    isFailure: boolean
    time: number
    /** It did not come as soon as the fault met traffic, so it may be the late effect of an earlier one. */
    isLate?: boolean
  }
  unrecovered?: { problem: string; isClear: boolean }
  recoveryTime?: number
  /** What the fault met, in a second. */
  traffic?: number
  /** Its calls or connects in a second, whichever are more, once the first burst was over. */
  load?: {
    of: 'calls' | 'connections'
    rate: number
    usual: number
    /** How long a fault must last for its average to reach four fifths of `rate`. A back-off makes the load grow slowly. */
    showsIn: number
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

/** The baseline or the last moments before the trial, whichever was quicker: a cold start would hide a slowing. */
function calmOf({ slices }: RequestHistory, history: History, usual: Block): Block {
  const lately = joined(slicesIn(slices, { start: history.began - LATELY, end: history.began }))
  return lately.count >= SEVERAL && lately.errors === 0 && quantile(lately, 0.9) < quantile(usual, 0.9) ? lately : usual
}

/** Its quickest answer before any fault. That includes the time before the baseline, when requests were sent alone. */
function quickestOf({ slices }: RequestHistory, history: History): number {
  const before = slicesIn(slices, {
    start: spanOf(history, 'warmup')?.start ?? 0,
    end: spanOf(history, 'baseline')?.end ?? 0,
  })
  const sound = joined(before.filter(({ errors }) => errors === 0))
  return sound.count > 0 ? atRank(sound, 1) : Infinity
}

/** Waits grew until they reached the timeout, and stayed there. Without a queue, quick answers lie beside the hung requests. */
function isQueue(all: Slice[], { start, end }: Period, timeout: number): boolean {
  // With the requests that were in flight when the fault began.
  const slices = all.filter((slice) => slice.count > 0 && slice.start < end && slice.end + slice.max >= start)
  const first = slices.findIndex(({ timeouts }) => timeouts > 0)
  const before = slices[first - 1]
  if (!before || before.lastAnswer > end) return false
  return before.max > timeout / 3 && slices.slice(first, first + SEVERAL).every(({ max }) => max > 0.9 * timeout)
}

function readProbe(request: RequestHistory, period: Period, history: History, isOneAtATime = false): ProbeReading {
  const usual = joined(slicesIn(request.slices, spanOf(history, 'baseline')))
  const calm = calmOf(request, history, usual)
  const { name, timeout } = request.probe
  const slices = slicesIn(request.slices, period).filter(({ count }) => count > 0)
  const all = joined(slices)
  const isBeyond = (count: number, least: number, before: number) =>
    count >= least && binomialTail(count, all.count, before / usual.count) < CHANCE
  // A step of a flow may have a shorter timeout of its own.
  const hung = total(slices, ({ timeouts, max }) => (max >= timeout ? timeouts : 0))
  const errs = isBeyond(all.errors - hung, SEVERAL, usual.errors)
  const hangs = isBeyond(hung, 1, usual.timeouts)
  const whole = joined(slices.filter(({ lastAnswer, timeouts }) => lastAnswer <= period.end && timeouts === 0))
  const added =
    whole.count > 0 && !errs ? atRank(whole, 1) - Math.min(quickestOf(request, history), atRank(calm, 1)) : undefined
  const example = request.examples.find(({ time }) => time >= period.start && time < period.end)
  return {
    name,
    fails: errs || hangs,
    errs,
    hangs,
    clearly: { hangs: hung >= (isOneAtATime ? 2 : SEVERAL), fails: hung >= SEVERAL || all.errors >= all.count / 2 },
    queues: hangs && !isOneAtATime && isQueue(request.slices, period, timeout),
    usual: quantile(calm, 0.5),
    slowed:
      atRank(all, Math.max(1, all.count - SEVERAL + 1)) > quantile(calm, 0.9) + NOTICEABLE ||
      Number(added) > 3 * NOTICEABLE,
    added,
    wait: joined(slices.slice(0, 2 * SEVERAL)).max,
    failures: [
      countFailures(request, slices),
      example ? `${outcomeInWords(example.outcome)}: ${example.text}` : '',
    ].filter(Boolean),
  }
}

/** Any exit counts, since a server has no reason to end. */
export function crashIn(history: History): Reading['crash'] {
  const since = spanOf(history, 'baseline')?.start ?? 0
  const exits = history.processes.flatMap(({ name, exits }) => exits.map((exit) => ({ name, exit })))
  const [first] = exits.filter(({ exit }) => exit.time >= since).sort((a, b) => a.exit.time - b.exit.time)
  if (!first) return undefined
  const { name, exit } = first
  const faults = history.faults.map((fault) => ({ ...fault, label: 'the fault' }))
  const how = describeExit('It', { ...exit, error: undefined }, { ...history, faults })
  const cause = [UNHANDLED.test(exit.excerpt) && "Unhandled 'error' event", exit.error].filter(Boolean)
  const message = [`${name} ${exit.code === 0 ? 'ended' : 'crashed'}`, ...cause].join(': ')
  return { message, how, output: exit.excerpt.trim(), isFailure: exit.code !== 0, time: exit.time }
}

/** A program whose status a shell kept to itself ended as the fault met it, and none has ended at another time. */
function silentEndIn({ processes }: History, met: number): Reading['crash'] {
  const ends = processes.flatMap(({ name, unexplained = [] }) => unexplained.map((end) => ({ name, ...end })))
  const [first] = ends.filter(({ time }) => time >= met)
  if (!first || first.time > met + AT_ONCE.unexplained || ends.some(({ time }) => time < met)) return undefined
  const { name, program, time } = first
  const how = `Its ${program} ended as the fault began, without a word, and its shell did not pass its status on.`
  return { message: `${name} lost its ${program}`, how, output: '', isFailure: false, time }
}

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
  const average = ratesIn({ start, end }).find(({ gauge }) => gauge === most.gauge)?.rate ?? 0
  const missing = average < most.rate ? 1 - average / most.rate : 0
  const of = most.gauge === gauges.calls ? 'calls' : 'connections'
  return { of, rate: most.rate, usual, showsIn: (end - start) * Math.max(1, 5 * missing) }
}

function recoveryIn(experiment: Experiment, history: History): Pick<Reading, 'unrecovered' | 'recoveryTime'> {
  const recovery = assessRecovery(experiment, history)
  if (recovery?.state !== 'overdue')
    return { recoveryTime: Number.isFinite(recovery?.time) ? recovery?.time : undefined }
  // Timeouts may be a backlog that a busy machine is slow to work off.
  const isStuck = ({ slices }: RequestHistory) =>
    slices
      .filter(({ count }) => count > 0)
      .slice(-10 * SEVERAL)
      .every(({ errors, timeouts }) => errors > timeouts)
  const problem = recovery.problems.map((one) => one.problem).join('; ')
  return { unrecovered: { problem, isClear: history.requests.some(isStuck) } }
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
  const doubt = doubtAbout(history, fault, requests, choice)
  if (doubt) return spoilt(doubt)
  const period = { start: isOneAtATime ? fault.window.start : met, end: fault.window.end }
  const probes = requests.map((request) => readProbe(request, period, history, isOneAtATime))
  const hung = probes.filter(({ hangs }) => hangs)
  const isQueued = hung.length > 0 && hung.every(({ queues }) => queues)
  return {
    ...choice,
    state: isQueued ? 'queued' : 'tested',
    why: isQueued
      ? { message: "The probes' requests queued behind each other.", hint: 'Give a lower --rate.' }
      : undefined,
    probes,
    ...recoveryIn(experiment, history),
    traffic: (1000 * (trafficOf(fault) ?? 0)) / (period.end - period.start),
    load: isOneAtATime ? undefined : loadIn(experiment, history, choice.dependency, period),
    writes: flawedWritesIn(history),
    readBack: writesShownBy(history),
  }
}
