import * as z from 'zod'
import { invalid, messageOf } from '../model/errors.js'
import { ask, parseAnswer } from '../runtime/http.js'
import { flag, httpUrl, isRecord, oneOf, text } from '../schema/fields.js'
import { DAY, duration } from '../schema/units.js'
import { defineProbe, headers, interval } from './define.js'
import { anySeriesOf, longestRange, lostIn, metricOf, notScrapedIn, selectorsIn } from './promql.js'

type Point = [time: number, value: string]

type Data =
  | { resultType: 'vector'; result: { value?: Point }[] }
  | { resultType: 'matrix'; result: { values?: Point[] }[] }
  | { resultType: 'scalar' | 'string'; result: Point }

const DEFAULT_LAG = 15_000
const TIMEOUT = 5000
// Thanos and VictoriaMetrics would answer from the stores that are up, and the latter from data 30 s old.
// Prometheus ignores these. Google's managed Prometheus refuses them by name, and is then asked without them.
const WHOLE_AND_FRESH = { partial_response: 'false', deny_partial_response: 1, latency_offset: '1ms', nocache: 1 }

const answerSchema = z.object({
  data: z.unknown().optional(),
  // Google's is an object.
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]).optional(),
  warnings: z.array(z.string()).nullish(),
  isPartial: z.boolean().optional(),
})

/** Throws unless the answer is whole. */
function dataIn({ status, data: text }: { status: number; data: string }, host: string): Data {
  let answer: z.infer<typeof answerSchema> = {}
  try {
    answer = parseAnswer(answerSchema, text)
  } catch {
    // An error page.
  }
  if (status !== 200 || !isRecord(answer.data))
    throw new Error(`${host} answered ${status} without a result: ${answer.error ?? 'check the URL and the headers'}`)
  // Remarks on the query itself come in the same list.
  const gap = answer.warnings?.find((warning) => !warning.startsWith('PromQL '))
  if (gap ?? answer.isPartial) throw new Error(`${host} answered only in part${gap ? `: ${gap}` : ''}`)
  return answer.data as Data
}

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

/** Asks one server for the values of instant queries. */
function connect(endpoint: URL, headers: Record<string, string> | undefined) {
  let extras = Object.entries(WHOLE_AND_FRESH)
  return async function valuesAt(time: number, query: string, signal: AbortSignal): Promise<number[]> {
    const sent = extras
    const params = { query, time, ...Object.fromEntries(sent) }
    const answer = await ask(endpoint.href, { params, headers, signal, timeout: TIMEOUT, redirects: 5 }).catch(
      (error: unknown) => Promise.reject(new Error(`cannot reach ${endpoint.host}: ${messageOf(error)}`)),
    )
    const refused = answer.status === 400 ? sent.filter(([name]) => new RegExp(`\\b${name}\\b`).test(answer.data)) : []
    if (refused.length === 0) return valuesOf(dataIn(answer, endpoint.host))
    extras = extras.filter((extra) => !refused.includes(extra))
    return valuesAt(time, query, signal)
  }
}

const doubtAbout = (selectors: string[]) =>
  selectors.length === 0
    ? undefined
    : `there is no series of ${[...new Set(selectors.map(metricOf))].join(' or ')}: correct the name, or set \`may_be_absent: true\` if it appears only once something has happened`

export const prometheus = defineProbe({
  use: "Runs a PromQL query. The probe's name is its metric.",
  kind: 'gauge',
  shape: {
    query: text.describe('An instant query with a result of any type'),
    url: httpUrl.optional().describe('Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`'),
    interval,
    headers,
    on_empty: oneOf(['no_data', 'zero']).prefault('no_data').describe('What a result with no series means'),
    may_be_absent: flag
      .prefault(false)
      .describe("The query's metrics may have no series at all, as a counter that was never raised"),
    lag: duration(0, DAY)
      .optional()
      .describe("How long a phase runs before samples count. Default: the query's longest range, else 15s"),
  },
  build: ({ query, url, interval, headers, on_empty, may_be_absent, lag }) => ({
    kind: 'gauge',
    unit: 'number',
    interval,
    lag: lag ?? longestRange(query) ?? DEFAULT_LAG,
    open({ env, monitoringUrl }) {
      const base = httpUrl.safeParse(url ?? monitoringUrl ?? (env.CHAOS_MONITORING_URL || 'http://localhost:9090'))
      if (!base.success) throw invalid('The monitoring URL is not a URL.', 'Start it with http:// or https://.')
      const endpoint = new URL(base.data)
      endpoint.pathname = `${endpoint.pathname.replace(/\/+$/, '')}/api/v1/query`

      const valuesAt = connect(endpoint, headers)
      /** The selectors whose metric has yet to show a series, and so may be misspelt. */
      let unseen = may_be_absent ? [] : selectorsIn(query)

      return Promise.resolve(async (since, signal) => {
        const time = Date.now() / 1000
        const selectors = since === undefined ? [] : selectorsIn(query)
        const found = async (queries: string[]) =>
          (await Promise.all(queries.map((one) => valuesAt(time, one, signal)))).some(({ length }) => length > 0)
        // The whole metric can be very large, so it is asked for only when the labels match nothing.
        const exists = async (selector: string) =>
          (await found([`count(${selector})`])) || found([anySeriesOf(selector)])
        const [values, stale, lost, seen] = await Promise.all([
          valuesAt(time, query, signal),
          found(selectors.map((selector) => notScrapedIn(selector, since ?? 0))),
          found(/\babsent/.test(query) ? [] : selectors.map((selector) => lostIn(selector, since ?? 0))),
          Promise.all(unseen.map(exists)),
        ])
        unseen = unseen.filter((_, index) => !seen[index])
        const doubt = doubtAbout(unseen)
        if (lost) throw new Error('its series have gone, since their target does not answer the scrapes')
        if (values.length > 0) return { values, stale, doubt }
        if (on_empty === 'zero') return { values: [0], stale, doubt, empty: !may_be_absent }
        throw new Error('the query matches no series: correct it, or set `on_empty: zero`')
      })
    },
  }),
})
