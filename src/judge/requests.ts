// What a probe's slices say about one period.
import type { Experiment } from '../model/experiment.js'
import { joined, type Block } from '../model/histogram.js'
import {
  outcomesOf,
  slicesIn,
  TIMED_OUT,
  type History,
  type Period,
  type RequestHistory,
  type Slice,
} from '../model/history.js'
import { formatPercent } from '../schema/units.js'

const MOST_BLOCKS = 128
const MOST_NAMED = 4
const LEAST_SENT = 0.9
// A period's edges fall between requests, and a timer may be this late.
const TIMER_SLACK = 100

export const total = <T>(items: T[], amount: (item: T) => number) => items.reduce((sum, item) => sum + amount(item), 0)

/** The successes that came only after the window's fault was lifted. */
export const lateIn = ({ late }: Slice, { end }: Period) =>
  total(late, ({ lifted, count }) => (lifted === end ? count : 0))

/** Without the policy's probes, which no criterion is about. */
export const ownRequests = ({ probes }: Experiment, { requests }: History) =>
  requests.filter(({ probe }) => probes.some(({ name }) => name === probe.name))

/** A second each, or longer ones if there would be too many. */
export function blocksOf(slices: Slice[]): Block[] {
  const [first, last] = [slices[0]?.start ?? 0, slices.at(-1)?.start ?? 0]
  const width = Math.max(1000, (last - first) / MOST_BLOCKS)
  const groups: Slice[][] = []
  for (const slice of slices) {
    const index = Math.floor((slice.start - first) / width)
    groups[index] ??= []
    groups[index].push(slice)
  }
  return Object.values(groups).map(joined)
}

export interface Coverage {
  sent: number
  due: number
  enough: boolean
  /** Requests a second, as they were really sent. */
  rate: number
}

export function coverageOf({ probe, slices }: RequestHistory, period: Period): Coverage {
  const seconds = (period.end - period.start) / 1000
  const sent = total(slicesIn(slices, period), ({ count, pending }) => count + pending)
  const due = probe.rate * seconds
  const credited = sent + 1 + (probe.rate * TIMER_SLACK) / 1000
  return { sent, due, enough: credited >= LEAST_SENT * due, rate: credited >= due ? probe.rate : sent / seconds }
}

export const outcomeInWords = (outcome: string) =>
  outcome === TIMED_OUT ? 'timed out' : outcome.replace(/^(?=\d{3}\b)/, 'status ').replace(/^exit /, 'exit status ')

/** The commonest first. */
export const failuresIn = ({ failures }: RequestHistory, slices: Slice[]) =>
  [...outcomesOf(slices)].filter(([outcome]) => failures.includes(outcome)).sort((a, b) => b[1] - a[1])

function listFailures(
  request: RequestHistory,
  slices: Slice[],
  say: (outcome: string, count: number) => string,
): string {
  const kinds = failuresIn(request, slices)
  const named = kinds.slice(0, MOST_NAMED).map(([outcome, count]) => say(outcomeInWords(outcome), count))
  return [...named, ...(kinds.length > named.length ? ['and more'] : [])].join(', ')
}

/** Such as "60% status 500, 20% timed out". Empty if none of these requests failed. */
export function describeFailures(request: RequestHistory, slices: Slice[]): string {
  const all = total(slices, ({ count }) => count)
  return listFailures(request, slices, (outcome, count) => `${formatPercent(count / all)} ${outcome}`)
}

/** Such as "60 × status 500, 20 × timed out", for beside another percentage. */
export const countFailures = (request: RequestHistory, slices: Slice[]) =>
  listFailures(request, slices, (outcome, count) => `${count} × ${outcome}`)

/** The outcomes of the latest requests that have any, as one text. */
export const lastOutcome = ({ slices }: RequestHistory) =>
  [...(slices.findLast(({ count }) => count > 0)?.outcomes.keys() ?? [])].join()

/** An outcome that asks for a login, also as that of a flow's step. */
export const UNAUTHORIZED = /(^|: )40[137]\b/
