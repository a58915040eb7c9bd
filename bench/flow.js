// A journey of two steps, a write and a read of what it gave, against the same in k6.
import { costOf, startK6, startProber, startSink } from './load.js'

const RATE = 1000

const ours = (t, url, seconds) => {
  const order = {
    method: 'POST',
    url: '/orders',
    headers: { 'Idempotency-Key': '{{uuid}}' },
    body: { sku: 'A1', qty: 1 },
  }
  const steps = [{ ...order, capture: { id: '$.id' } }, { url: '/orders/{{id}}' }]
  return startProber(t, { seconds, probes: [{ type: 'flow', base_url: url, rate: RATE, steps, verify: steps[1] }] })
}

function k6(t, url, seconds) {
  const headers = "{ 'Content-Type': 'application/json', 'Idempotency-Key': `${__VU}-${__ITER}` }"
  const order = `http.post('${url}orders', '{"sku":"A1","qty":1}', { headers: ${headers}, responseType: 'text' })`
  return startK6(t, { rate: RATE, seconds, body: `http.get('${url}orders/' + ${order}.json('id'))` })
}

export default async function (t) {
  const runs = []
  for (const [name, start, seconds] of [
    ['chaos-action', ours, 30],
    ['k6', k6, 30],
    ['chaos-action', ours, 150],
  ]) {
    const { url } = await startSink(t)
    runs.push({ name, seconds, ...(await costOf(await start(t, url, seconds))) })
  }
  const each = ({ cpu, seconds }) => (cpu * 1000) / (seconds * RATE)
  return {
    title: 'CPU for each journey at 1,000 a second, with all read back (goal: at most 0.75× k6)',
    columns: ['generator', 'length', 'CPU for each', 'against k6', 'peak memory'],
    rows: runs.map((run) => [
      run.name,
      `${run.seconds} s`,
      `${each(run).toFixed(0)} µs`,
      `${(each(run) / each(runs[1])).toFixed(2)}×`,
      `${run.memory.toFixed(0)} MB`,
    ]),
  }
}
