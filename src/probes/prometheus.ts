import { invalid, messageOf } from '../model/errors.js'
import { httpUrl, isRecord, oneOf, text } from '../schema/fields.js'
import { DAY, duration } from '../schema/units.js'
import { defineProbe, headers, interval } from './define.js'

type Point = [time: number, value: string]

type Data =
  | { resultType: 'vector'; result: { value?: Point }[] }
  | { resultType: 'matrix'; result: { values?: Point[] }[] }
  | { resultType: 'scalar' | 'string'; result: Point }

const DEFAULT_LAG = 15_000
const TIMEOUT = 5000
const RANGE_UNITS: Record<string, number> = {
  ms: 1,
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: DAY,
  w: 7 * DAY,
  y: 365 * DAY,
}

function longestRange(query: string): number | undefined {
  const code = query.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|`[^`]*`/g, '')
  const lengths = [...code.matchAll(/\[\s*(\w+)/g)].map(([, range = '']) =>
    [...range.matchAll(/(\d+)(ms|[smhdwy]?)/g)].reduce(
      (sum, [, n, unit]) => sum + Number(n) * (RANGE_UNITS[unit || 's'] ?? 0),
      0,
    ),
  )
  return Math.max(0, ...lengths) || undefined
}

const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/.source
const LABELS = `\\{(?:${STRING}|[^}"'\`])*\\}`
// Strings, comments, ranges, label lists, functions and numbers are matched only so that they are skipped.
const SKIPPED =
  /#.*|\[[^\]]*\]|(?:by|without|on|ignoring|group_left|group_right)\s*\([^)]*\)|\w+(?=\s*\(|\s+(?:by|without)\b)|\d[\w.]*/
    .source
const TOKEN = new RegExp(`${STRING}|${SKIPPED}|([a-z_:][\\w:]*(?:\\s*${LABELS})?|${LABELS})`, 'gi')
const KEYWORD = /^(and|or|unless|bool|offset|atan2|group_left|group_right|inf|nan)$/i

/** The series selectors that a query reads. */
const selectorsIn = (query: string) =>
  [...new Set([...query.matchAll(TOKEN)].flatMap((match) => match[1] ?? []))].filter((word) => !KEYWORD.test(word))

function valuesOf(data: Data): number[] {
  let points: Point[]
  if (data.resultType === 'vector') points = data.result.map((series) => series.value ?? [0, 'NaN'])
  else if (data.resultType === 'matrix')
    points = data.result.flatMap((series) => series.values ?? [[0, 'NaN'] as Point])
  else points = [data.result]
  // JSON has no infinity, and the result is JSON.
  const infinite: Record<string, number> = { '+Inf': Number.MAX_VALUE, '-Inf': -Number.MAX_VALUE }
  return points.map(([, value]) => infinite[value] ?? Number(value.trim() || NaN))
}

export const prometheus = defineProbe({
  use: "Runs a PromQL query. The probe's name is its metric.",
  kind: 'gauge',
  shape: {
    query: text.describe('An instant query with a result of any type'),
    url: httpUrl.optional().describe('Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`'),
    interval,
    headers,
    on_empty: oneOf(['no_data', 'zero']).prefault('no_data').describe('What a result with no series means'),
    lag: duration(0, DAY)
      .optional()
      .describe("How long a phase runs before samples count. Default: the query's longest range, else 15s"),
  },
  build: ({ query, url, interval, headers, on_empty, lag }) => ({
    kind: 'gauge',
    unit: 'number',
    interval,
    lag: lag ?? longestRange(query) ?? DEFAULT_LAG,
    async open({ env, monitoringUrl }) {
      const base = httpUrl.safeParse(url ?? monitoringUrl ?? (env.CHAOS_MONITORING_URL || 'http://localhost:9090'))
      if (!base.success) throw invalid('The monitoring URL is not a URL.', 'Start it with http:// or https://.')
      const endpoint = new URL(base.data)
      endpoint.pathname = `${endpoint.pathname.replace(/\/+$/, '')}/api/v1/query`
      const { default: axios } = await import('axios')

      async function ask(params: Record<string, string | number>, signal: AbortSignal): Promise<number[]> {
        const options = { params: { query, ...params }, headers, signal, timeout: TIMEOUT, validateStatus: null }
        const { status, data } = await axios
          .get<unknown>(endpoint.href, { ...options, maxContentLength: 32 * 2 ** 20 })
          .catch((error: unknown) => Promise.reject(new Error(`cannot reach ${endpoint.host}: ${messageOf(error)}`)))
        if (status === 200 && isRecord(data) && isRecord(data.data)) return valuesOf(data.data as Data)
        const said = isRecord(data) && typeof data.error === 'string' ? data.error : 'check the URL and the headers'
        throw new Error(`${endpoint.host} answered ${status} without a result: ${said}`)
      }

      return async (since, signal) => {
        // Prometheus looks back five minutes, so an answer can predate the fault: ask how old its inputs are.
        const time = Date.now() / 1000
        const [all, ...oldest] = await Promise.all([
          ask({ time }, signal),
          ...(since === undefined ? [] : selectorsIn(query)).map((selector) =>
            ask({ time, query: `min(timestamp(${selector}))` }, signal),
          ),
        ])
        if (all.length === 0 && on_empty === 'zero') return { values: [0] }
        if (all.length === 0) throw new Error('the query matches no series: correct it, or set `on_empty: zero`')
        return { values: all, stale: oldest.flat().some((taken) => taken < time - (since ?? 0) / 1000) }
      }
    },
  }),
})
