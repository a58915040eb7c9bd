import { expect, test } from 'vitest'
import { longestRange, metricOf, selectorsIn } from '../../src/probes/promql.js'
import { probeSchema } from '../../src/probes/registry.js'
import { startHttp } from '../testbed/http.js'

test.for([
  ['sum by (job) (rate(a_total{x="[9h]"}[1m30s])) / on (job) b offset 5m # c[1d]', ['a_total{x="[9h]"}', 'b'], 90_000],
  ['sum({__name__=~".+_errors_total"})', ['{__name__=~".+_errors_total"}'], undefined],
  ['max_over_time(rate(a[30s])[5m:1m]) > bool 1e3', ['a'], 300_000],
  ['histogram_quantile(0.9, sum(rate(a_bucket[60])) by (le)) or vector(0)', ['a_bucket'], 60_000],
  ['sum(median_over_time(a{b="c"}[2m]))', ['a{b="c"}'], 120_000],
  ['WITH (f = a{b="c"}) rate(f[1m])', [], 60_000],
  ['histogram_share(0.5, a)', [], undefined],
])('%s reads %j, over %s ms', ([query, selectors, range]) => {
  expect([selectorsIn(query), longestRange(query)]).toEqual([selectors, range])
})

test.for([
  ['job:errors:rate5m{job="a"}', 'job:errors:rate5m'],
  ['a.b.c {x="1"}', 'a.b.c'],
  ['{job="a,b", __name__=~"x|y"}', '{__name__=~"x|y"}'],
  ['{"a.b", "x.y"="1"}', '{"a.b"}'],
  ['{"__name__"="a", job="b"}', '{"__name__"="a"}'],
  ['{__name__!="up", job="a"}', '{__name__!="up", job="a"}'],
])('the metric of %s is %s', ([selector, metric]) => {
  expect(metricOf(selector)).toBe(metric)
})

const EMPTY = { status: 'success', data: { resultType: 'vector', result: [] } }

async function reading(t, answer) {
  const { url, requests } = await startHttp(t, () => [200, { ...EMPTY, ...answer }])
  const read = await probeSchema.parse({ type: 'prometheus', url, query: 'errors', on_empty: 'zero' }).open({ env: {} })
  return { requests, read: read(undefined, t.signal) }
}

test.for([{ warnings: ['receive series from store-1: connection refused'] }, { isPartial: true }])(
  'an answer with %j is no data, and never zero',
  async (answer, t) => {
    const { read, requests } = await reading(t, answer)
    await expect(read).rejects.toThrow('answered only in part')
    expect(requests[0].url).toContain('partial_response=false')
  },
)

test("Prometheus's remarks on a query do not make its answer partial", async (t) => {
  const { read } = await reading(t, { warnings: ['PromQL info: metric might not be a counter'] })
  expect(await read).toMatchObject({ values: [0] })
})

const ONE = { status: 'success', data: { resultType: 'vector', result: [{ value: [0, '1'] }] } }
const open = (url, query) => probeSchema.parse({ type: 'prometheus', url, query }).open({ env: {} })
const parametersOf = ({ url }) => new URL(url, 'http://server').searchParams
const googleError = (message) => [400, { error: { code: 400, message, status: 'INVALID_ARGUMENT' } }]

test.for([
  ['one at a time', 1],
  ['all at once', Infinity],
])("Google's managed Prometheus is asked without the parameters that it refuses %s", async ([, most], t) => {
  const { url, requests } = await startHttp(t, (request) => {
    const unknown = [...parametersOf(request).keys()].filter((name) => !['query', 'time', 'timeout'].includes(name))
    const refusals = unknown.slice(0, most).map((name) => `Unknown name "${name}": Cannot bind query parameter.`)
    if (refusals.length > 0) return googleError(refusals.join('\n'))
    return parametersOf(request).get('query') === 'queue(' ? googleError('unclosed parenthesis') : [200, ONE]
  })
  const read = await open(url, 'queue')
  expect(await read(undefined, t.signal)).toEqual({ values: [1], stale: false })
  requests.length = 0
  await read(undefined, t.signal)
  expect(requests).toHaveLength(1)
  await expect((await open(url, 'queue('))(undefined, t.signal)).rejects.toThrow('400 without a result: unclosed')
})

test('a 400 for another cause does not turn off the protection against partial answers', async (t) => {
  let answer = [400, { status: 'error', error: 'the store is starting' }]
  const { url, requests } = await startHttp(t, () => answer)
  const read = await open(url, 'queue')
  await expect(read(undefined, t.signal)).rejects.toThrow('the store is starting')
  answer = [200, ONE]
  await read(undefined, t.signal)
  for (const name of ['partial_response', 'deny_partial_response', 'latency_offset', 'nocache'])
    expect(requests.every((request) => parametersOf(request).has(name))).toBe(true)
})
