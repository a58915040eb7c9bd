// Whether a probe's 2xx answers under a fault were those that it gets without one.
import { total } from '../judge/requests.js'
import {
  slicesIn,
  spanOf,
  type Change,
  type History,
  type Period,
  type RequestHistory,
  type Slice,
} from '../model/history.js'

// The answers of so long before the trial, and at its end, are those without its fault.
const WITHOUT = 2000
// A part is wrong if at least so many answers have it so, and this share of them. One at a time, slow ones are two.
const LEAST = { count: 3, oneAtATime: 2, share: 1 / 3 }
// An answer has shrunk if it lacks this share of the smallest usual one, and at least so many bytes.
const SHRUNK = { share: 0.5, bytes: 200 }
const MOST_SHOWN = 3

export interface WrongAnswer {
  /** Such as "$.cents became 0". They hold no data. */
  changes: string[]
  /** They were still so at the end, and may have come by themselves. */
  stays: boolean
}

function describe({ path, how }: Change): string {
  const part = path === '$' ? 'its body' : path
  return `${part} ${how === 'empty' || how === 'missing' ? 'was ' : ''}${how}`
}

/** The commonest changes in these answers, if they are common. */
export function commonChangesIn(slices: Slice[], fewest = LEAST.count): Change[] {
  const answers = total(slices, ({ count, errors }) => count - errors)
  const counts = new Map<string, [Change, number]>()
  for (const change of slices.flatMap(({ changes = [] }) => changes))
    counts.set(describe(change), [change, (counts.get(describe(change))?.[1] ?? 0) + 1])
  const least = Math.max(fewest, LEAST.share * answers)
  return [...counts.values()].flatMap(([change, count]) => (count >= least ? change : []))
}

function shrinkingOf(under: Slice[], without: Slice[]): WrongAnswer | undefined {
  const sizesOf = (some: Slice[]) => some.map(({ smallest }) => smallest).filter(Number.isFinite)
  const from = Math.min(...sizesOf(without))
  const sizes = sizesOf(under)
  const small = sizes.filter((size) => from < Infinity && from - size >= Math.max(SHRUNK.share * from, SHRUNK.bytes))
  if (small.length < Math.max(2, sizes.length / 2)) return undefined
  return { changes: [`its body shrank from ${from} to ${Math.max(...small)} bytes`], stays: false }
}

export function wrongAnswerOf(
  { slices }: RequestHistory,
  period: Period,
  history: History,
  isOneAtATime: boolean,
): WrongAnswer | undefined {
  const under = slicesIn(slices, period).filter(({ lastAnswer }) => lastAnswer <= period.end)
  const before = slicesIn(slices, { start: history.began - WITHOUT, end: history.began })
  const after = slicesIn(slices, { start: Math.max(period.end, history.now - WITHOUT), end: Infinity })
  const isIn = (some: Slice[], { path }: Change) =>
    some.some(({ changes }) => changes?.some((one) => one.path === path))
  const hasAnswered = after.some(({ count, errors }) => count > errors)
  const stays = (change: Change) => !hasAnswered || isIn(after, change)
  // A time or a count changes too, but does not change back.
  const wrong = commonChangesIn(under, isOneAtATime ? LEAST.oneAtATime : LEAST.count).filter(
    (one) => !isIn(before, one) && !(one.how === 'changed' && stays(one)),
  )
  if (wrong.length > 0) return { changes: wrong.slice(0, MOST_SHOWN).map(describe), stays: wrong.every(stays) }
  return shrinkingOf(under, [...slicesIn(slices, spanOf(history, 'baseline')), ...before])
}
