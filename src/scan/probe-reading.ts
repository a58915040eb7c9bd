// How one probe fared under a trial's fault, against how it fares without one.
import { countFailures, outcomeInWords, total } from '../judge/requests.js'
import { binomialTail } from '../judge/statistics.js'
import { atRank, joined, quantile, type Block } from '../model/histogram.js'
import {
  outcomesOf,
  slicesIn,
  spanOf,
  type History,
  type Period,
  type RequestHistory,
  type Slice,
} from '../model/history.js'
import { wrongAnswerOf, type WrongAnswer } from './answers.js'

/** So many requests make a pattern. */
export const SEVERAL = 3
// In milliseconds: less delay than a short timeout adds, and more than a busy machine does.
export const NOTICEABLE = 25
export const CHANCE = 0.001
export const LATELY = 2000
// Two starts that are equally cold differ by less than this factor, unless the machine has changed.
const SLOWER_START = 1.5
const BLAMING = [400, 401, 403, 404]

export interface ProbeReading {
  name: string
  /** More of its requests failed than the baseline explains. */
  fails: boolean
  /** The same, without those that timed out. */
  errs: boolean
  hangs: boolean
  /** So many failed, or hung, that a second trial would add nothing. */
  clearly: Record<'fails' | 'hangs', boolean>
  /** Some of its requests were answered late, and others may have waited behind them. */
  queues: boolean
  slowed: boolean
  /** How much longer than usual several of its requests took. */
  slowedBy: number
  /** The HTTP status that most of its requests got, or most of those that failed. */
  status?: number
  /** Its failures with a status that blames the caller. */
  blamed?: { status: number; count: number }
  wrongAnswer?: WrongAnswer
  /** Its median without the fault. */
  usual: number
  /** How far its times lay apart in the baseline. */
  spread: number
  /** How much longer its quickest request took than in the baseline, if none failed. */
  added?: number
  /** How long its first requests took. */
  wait: number
  /** Such as "35 × status 500", and the start of one body. */
  failures: string[]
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

/**
 * The service did answer under the fault, after a long wait, so the hung requests may only have stood behind those.
 * Not every server takes them in order. Without a queue, there are no answers, or quick ones.
 */
const isQueue = (slices: Slice[], { start, end }: Period, timeout: number) =>
  slices.some(
    ({ timeouts, max, lastAnswer }) => timeouts === 0 && max > timeout / 3 && lastAnswer >= start && lastAnswer <= end,
  )

const statusOf = (outcome = '') => Number(/(?:^|: )([1-5]\d\d)\b/.exec(outcome)?.[1]) || undefined

function statusesOf(
  request: RequestHistory,
  slices: Slice[],
  history: History,
  fails: boolean,
): Pick<ProbeReading, 'status' | 'blamed'> {
  const outcomes = [...outcomesOf(slices)].sort((a, b) => b[1] - a[1])
  const usual = outcomesOf(slicesIn(request.slices, spanOf(history, 'baseline')))
  const [outcome, count = 0] =
    outcomes.find(
      ([one]) => BLAMING.includes(statusOf(one) ?? 0) && request.failures.includes(one) && !usual.has(one),
    ) ?? []
  const status = statusOf(outcome)
  const [commonest] = outcomes.find(([one]) => !fails || request.failures.includes(one)) ?? []
  return { status: statusOf(commonest), blamed: status ? { status, count } : undefined }
}

export function readProbe(
  request: RequestHistory,
  period: Period,
  history: History,
  isOneAtATime = false,
): ProbeReading {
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
  const slowedBy = atRank(all, Math.max(1, all.count - SEVERAL + 1)) - quantile(calm, 0.9)
  const example = request.examples.find(({ time }) => time >= period.start && time < period.end)
  return {
    name,
    fails: errs || hangs,
    errs,
    hangs,
    clearly: { hangs: hung >= (isOneAtATime ? 2 : SEVERAL), fails: hung >= SEVERAL || all.errors >= all.count / 2 },
    queues: hangs && !isOneAtATime && isQueue(request.slices, period, timeout),
    usual: quantile(calm, 0.5),
    spread: quantile(usual, 0.9) - atRank(usual, 1),
    slowed: slowedBy > NOTICEABLE || Number(added) > 3 * NOTICEABLE,
    slowedBy,
    ...statusesOf(request, slices, history, errs || hangs),
    wrongAnswer: wrongAnswerOf(request, period, history, isOneAtATime),
    added,
    wait: joined(slices.slice(0, 2 * SEVERAL)).max,
    failures: [
      countFailures(request, slices),
      example ? `${outcomeInWords(example.outcome)}: ${example.text}` : '',
    ].filter(Boolean),
  }
}

/** Whether the baseline of a later start is clearly slower than that of an earlier one. */
export function hasSlowed(earlier: History, later: History): boolean {
  const mediansOf = (history: History) =>
    history.requests.map(({ slices }) => quantile(joined(slicesIn(slices, spanOf(history, 'baseline'))), 0.5))
  const before = mediansOf(earlier)
  return mediansOf(later).some((median, index) => median > SLOWER_START * (before[index] ?? Infinity) + NOTICEABLE)
}
