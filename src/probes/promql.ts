// What we need to know of a query. The parser reads as much as it can, so another dialect's additions do no harm.
import { parser } from '@prometheus-io/lezer-promql'
import { compactDuration } from '../schema/units.js'

const LOOKBACK = 300_000

function partsOf(query: string, wanted: (name: string) => boolean): string[] {
  const parts: string[] = []
  parser.parse(query).iterate({
    enter({ name, from, to }) {
      if (wanted(name)) parts.push(query.slice(from, to))
    },
  })
  return parts
}

/** The series selectors that it reads. The name of a function that the parser does not know is taken off. */
export function selectorsIn(query: string): string[] {
  const parts = partsOf(query, (name) => name === 'VectorSelector').map((part) => part.replace(/^(\w+\s*\(\s*)+/, ''))
  const isCalled = (part: string) => query.replace(/\s/g, '').includes(`${part}(`)
  return [...new Set(parts)].filter((part) => /^[\w:.]*\s*(\{.*\})?$/s.test(part) && !isCalled(part))
}

export function longestRange(query: string): number | undefined {
  const isRange = (name: string) => name === 'MatrixSelector' || name === 'SubqueryExpr'
  const ranges = partsOf(query, isRange).map((part) => /\[\s*([\w.]+)[^[]*$/.exec(part)?.[1] ?? '')
  return Math.max(0, ...ranges.map((range) => compactDuration(range, { long: true }) || 0)) || undefined
}

const lately = (selector: string, ms: number) => `last_over_time(${selector}[${Math.ceil(ms) + 1}ms])`

/** Has a result if some series has no sample that recent. Prometheus looks back five minutes for one. */
export const notScrapedIn = (selector: string, ms: number) => `count(${selector} unless ${lately(selector, ms)})`

/** Has a result if no series is left, and one that was there until that time belongs to a target that is down. */
export const lostIn = (selector: string, ms: number) =>
  `count(${lately(selector, ms + LOOKBACK)} and on (job, instance) (up == 0)) unless count(${selector})`
