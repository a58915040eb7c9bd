// Whether copies of a service get in each other's way. They share its real dependencies, and the machine.
import { countFailures, total } from '../judge/requests.js'
import { binomialTail } from '../judge/statistics.js'
import { joined } from '../model/histogram.js'
import { slicesIn, spanOf, type History, type Period } from '../model/history.js'
import { formatRoughly } from '../schema/units.js'
import { commonChangesIn } from './answers.js'
import { hasTrait } from './case.js'
import { crashIn } from './crash-reading.js'
import { CHANCE, NOTICEABLE, readProbe } from './probe-reading.js'
import type { Reading } from './reading.js'

// A request that waits this much longer than any in the baseline has stalled, as behind a lock.
const STALL = 700
// A copy has its own traffic if it gets this share of what the first start had alone.
const OWN_SHARE = 0.7
// Messages a second that a heartbeat may add to a short count.
const HEARTBEAT = 2
// A slowing is a fault's own if it is this many times what the copy without a fault had.
const CLEARLY = 3

/** What the copy without a fault has suffered since that time, if anything. */
export function sufferingIn(history: History, since: number): string | undefined {
  const crash = crashIn(history)
  if (crash) return crash.message
  for (const request of history.requests) {
    const usual = joined(slicesIn(request.slices, spanOf(history, 'baseline')))
    const slices = slicesIn(request.slices, { start: since, end: Infinity })
    const { count, errors, max } = joined(slices)
    const { name } = request.probe
    if (errors > 0 && binomialTail(errors, count, usual.errors / usual.count) < CHANCE)
      return `${name} failed (${countFailures(request, slices)})`
    // Another copy may have put a wrong answer into a cache that they share.
    const lost = commonChangesIn(slices).find(({ how }) => how !== 'changed')
    if (lost) return `the answers of ${name} lost ${lost.path}`
    const waited = Math.max(
      count > 0 ? max : 0,
      history.now - (slices.find(({ pending }) => pending > 0)?.end ?? Infinity),
    )
    if (waited > 2 * usual.max + STALL) return `${name} waited for over ${formatRoughly(waited)}`
  }
  return undefined
}

/** Messages a second to and from one dependency. */
export interface Traffic {
  /** Under the probes' load: the first start's while it was alone, and each copy's. */
  loaded: { first: number; copies: number[] }
  /** While none of them got a request. */
  idle: { first: number; copies: number[] }
  /** The first start's, while only the copies got requests. */
  beside: number
}

/** Whether every trial on it would meet traffic, with no wait for a cache or a timer. */
export const isSteady = (messagesInSecond: number) => messagesInSecond >= 1

/** Each copy then has its own connection there, but not its own messages. */
export const AT_A_QUEUE = 'the first start was busy there while only the copies got requests, as a worker is at a queue'

/** Why a fault in one copy would not meet the traffic that it meets alone, if it would not. */
export function whyShared({ loaded, idle, beside }: Traffic): string | undefined {
  const mean = (rates: number[]) => total(rates, (rate) => rate) / rates.length
  const isAbove = (rate: number, other: number) => rate > 2 * other + HEARTBEAT
  if (isAbove(beside, idle.first)) return AT_A_QUEUE
  if (isAbove(idle.first, mean(idle.copies)))
    return 'only the first start does some of the work there, as a leader does'
  if (mean(loaded.copies) < OWN_SHARE * loaded.first)
    return 'the copies use it less than one start does, as behind a shared cache'
  return undefined
}

/**
 * Whether a trial that was made beside others shows what it would have shown alone. `control` is the history of the copy
 * without a fault, and `period` the fault's, on that one's clock.
 */
export function isUndisturbed(reading: Reading, control: History, period: Period): boolean {
  const { state, trial, probes, unrecovered } = reading
  if (state === 'idle') return 'whyIdle' in trial
  // A backlog gets two tries alone, the second at a lower rate.
  if (state !== 'tested' || unrecovered?.isClear === false) return false
  if (!hasTrait(trial, 'delay', 'stall')) return true
  // These two tell which probes use the dependency, by which of them are slowed.
  const noise = Math.max(...control.requests.map((request) => readProbe(request, period, control).slowedBy))
  return !probes.some(
    ({ slowed, slowedBy, added = 0, fails }) =>
      slowed && !fails && added <= 3 * NOTICEABLE && slowedBy < CLEARLY * noise,
  )
}
