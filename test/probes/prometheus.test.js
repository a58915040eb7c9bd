import { expect, test } from 'vitest'
import { longestRange, selectorsIn } from '../../src/probes/promql.js'
import { probeSchema } from '../../src/probes/registry.js'
import { startHttp } from '../testbed/http.js'

test.for([
  ['sum by (job) (rate(a_total{x="[9h]"}[1m30s])) / on (job) b offset 5m # c[1d]', ['a_total{x="[9h]"}', 'b'], 90_000],
  ['sum({__name__=~".+_errors_total"})', ['{__name__=~".+_errors_total"}'], undefined],
  ['max_over_time(rate(a[30s])[5m:1m]) > bool 1e3', ['a'], 300_000],
  ['histogram_quantile(0.9, sum(rate(a_bucket[60])) by (le)) or vector(0)', ['a_bucket'], 60_000],
  ['sum(median_over_time(a{b="c"}[2m]))', ['a{b="c"}'], 120_000],
])('%s reads %j, over %s ms', ([query, selectors, range]) => {
  expect([selectorsIn(query), longestRange(query)]).toEqual([selectors, range])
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
  expect(await read).toEqual({ values: [0], stale: false, empty: true })
})
