// What we need to know of a query. The parser reads as much as it can, so another dialect's additions do no harm.
import { parser } from '@prometheus-io/lezer-promql'
import { compactDuration } from '../schema/units.js'

const LOOKBACK = 300_000
const HOUR = 3_600_000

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
  // VictoriaMetrics's WITH gives names to parts of a query.
  const isDefined = (part: string) =>
    /^\s*with\s*\(/i.test(query) && new RegExp(`[(,]\\s*${/^\w*/.exec(part)?.[0]}\\s*=`).test(query)
  const isSelector = (part: string) => /^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.test(part)
  return [...new Set(parts)].filter((part) => isSelector(part) && !isCalled(part) && !isDefined(part))
}

const NAME_MATCHER = /^(["'`]?)__name__\1\s*=/

/** The selector without its other labels. One that names no metric stays as it is. */
export function metricOf(selector: string): string {
  const [name] = /^[\w:.]+/.exec(selector) ?? []
  if (name) return name
  const matchers = parser.parse(selector).topNode.getChild('VectorSelector')?.getChild('LabelMatchers')
  const textsOf = (kind: string) => (matchers?.getChildren(kind) ?? []).map(({ from, to }) => selector.slice(from, to))
  const labels = [...textsOf('UnquotedLabelMatcher'), ...textsOf('QuotedLabelMatcher')]
  const names = [...textsOf('QuotedLabelName'), ...labels.filter((label) => NAME_MATCHER.test(label))]
  return names.length > 0 ? `{${names.join()}}` : selector
}

export function longestRange(query: string): number | undefined {
  const isRange = (name: string) => name === 'MatrixSelector' || name === 'SubqueryExpr'
  const ranges = partsOf(query, isRange).map((part) => /\[\s*([\w.]+)[^[]*$/.exec(part)?.[1] ?? '')
  return Math.max(0, ...ranges.map((range) => compactDuration(range, { long: true }) || 0)) || undefined
}

const lately = (selector: string, ms: number) => `last_over_time(${selector}[${Math.ceil(ms) + 1}ms])`

/** Has a result if the selector's metric has had any series of late, as it may have before a restart. */
export const anySeriesOf = (selector: string) => `count(${lately(metricOf(selector), HOUR)})`

/** Has a result if some series has no sample that recent. Prometheus looks back five minutes for one. */
export const notScrapedIn = (selector: string, ms: number) => `count(${selector} unless ${lately(selector, ms)})`

// A recording rule's series often has a job and no instance.
const DOWN = 'up == 0 or max by (job) (up) == 0'

/** Has a result if no series is left, and one that was there until that time belongs to a target that is down. */
export const lostIn = (selector: string, ms: number) =>
  `count(${lately(selector, ms + LOOKBACK)} and on (job, instance) (${DOWN})) unless count(${selector})`
