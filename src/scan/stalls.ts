// The work that a service does at a dependency all the time, and whether it has taken that up again after a fault.
import { UNREAD, type Work } from '../model/work.js'

// A request is steady if it came at so many moments, and none of the `latest` is further than this from the next.
const STEADY = { moments: 3, latest: 4, gap: 2500 }
// How late a timer may be.
const LATE = 300
/** A subscription is back once it is this old, and a request once it has kept coming for this long. A worker that is losing its loop may still ask a few times. */
export const BACK = { age: 1500, span: 2500 }

export interface Stall {
  /** The names of what has not come back, for sentences. */
  missing: string[]
  /** The client only waits for some of that, and sends nothing. */
  isIdle: boolean
  waited: number
  /** How old the start was when the work had stopped for sure. Work that ends by itself ends by then on any start. */
  age: number
}

function isSteady(all: number[]): boolean {
  const ages = all.slice(0, STEADY.latest)
  const gap = Math.max(...ages.slice(1).map((age, index) => age - (ages[index] ?? 0)))
  return ages.length >= STEADY.moments && gap <= STEADY.gap && (ages[0] ?? 0) <= 2 * gap
}

/** How long it takes to tell whether the requests that have come twice so far are steady. */
export const untilThird = ({ requests }: Work): number =>
  Math.max(
    0,
    ...[...requests.values()].map(([last = 0, first = Infinity, ...more]) =>
      more.length === 0 && first - last <= STEADY.gap ? first - 2 * last + LATE : 0,
    ),
  )

/** The names of its subscriptions, and of the requests that it is sending again and again. */
export const steadyIn = ({ requests, subscriptions }: Work): string[] => [
  ...new Set([...subscriptions.keys(), ...[...requests].flatMap(([name, ages]) => (isSteady(ages) ? name : []))]),
]

/** `since` is how long ago the fault ended. */
export function isBack(name: string, { requests, subscriptions }: Work, since: number): boolean {
  const ages = (requests.get(name) ?? []).filter((age) => age < since)
  const keepsComing = ages.length >= STEADY.moments && Math.max(...ages) - Math.min(...ages) >= BACK.span
  return keepsComing || (subscriptions.get(name) ?? 0) >= BACK.age
}

/** One connection may be readable and the next not, so work may come back under a name that is not among the `usual`. */
export const otherNamesOf = (name: string, { requests }: Work, usual: string[] = []) =>
  (name === UNREAD ? [...requests.keys()] : [UNREAD]).filter((other) => !usual.includes(other))
