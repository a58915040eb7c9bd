import { describe, test } from 'vitest'
import { doubtsAbout } from '../../src/config/doubts.js'
import { judgeWrites } from '../../src/judge/writes.js'
import { readBack, Writes } from '../../src/probes/flow/writes.js'
import { LOGIN, open, POST, read, VERIFY } from './flows.js'

describe.concurrent('verify', () => {
  /** Five orders, with the ids 1 to 5. `reading(id, how often it was asked)` answers for one. */
  async function verified(t, reading, { write = (id) => [201, { id }], ...probe } = {}) {
    let ids = 0
    const asked = {}
    const { journey, verdict } = await open(
      t,
      { steps: [POST], verify: VERIFY, ...probe },
      ({ method, url, headers }) => {
        if (url === '/login') return [200, { token: 'secret' }]
        if (url === '/fails') return [500]
        if (method === 'POST') return write(++ids)
        const id = parseInt(url.split('/')[2])
        asked[id] = (asked[id] ?? 0) + 1
        return reading(id, asked[id], headers)
      },
    )
    for (let n = 0; n < 5; n++) await journey()
    return verdict()
  }
  const FINE = [200, { charges: 1 }]

  test.for([
    ['inconclusive', '1 write took a retry', 503],
    ['met', '5 of 5', 429],
  ])('by id is %s (%s) after a retry for a %i', async ([status, note, refusal], t) => {
    const probe = { steps: [{ ...POST, retries: 1 }], verify: VERIFY }
    const write = (id) => (id === 2 ? [refusal] : [201, { id }])
    const verdict = await verified(t, () => FINE, { ...probe, write })
    t.expect(verdict).toMatchObject({ status, note: t.expect.stringContaining(note) })
    t.expect(doubtsAbout(read(probe)).join()).toContain('one retry makes the run inconclusive')
  })

  test.for([
    ['met', '5 of 5 writes were read back', () => FINE],
    ['met', '5 of 5 writes were read back', (id, times) => (times === 1 ? [404] : FINE)],
    [
      'missed',
      '2 lost, 1 doubled; 2 of 5 writes were read back',
      (id) => [[404], [200, { charges: 0 }], [200, { charges: 2 }]][id - 1] ?? FINE,
    ],
    ['met', '5 of 5 writes were read back', (id, times) => (id > 3 && times < 5 ? [404] : FINE)],
    ['missed', '1 changed;', (id) => (id === 1 ? [200, { charges: 0.5 }] : FINE)],
    ['inconclusive', '1 of 5 writes could not be read (503)', (id) => (id === 1 ? [503] : FINE)],
    ['inconclusive', '5 of 5 writes could not be read (status 403)', () => [403]],
    ['inconclusive', 'none of 5 writes was read back', () => [404]],
  ])('is %s: %s', async ([status, note, reading], t) => {
    t.expect(await verified(t, reading)).toMatchObject({ status, note: t.expect.stringContaining(note) })
  })

  test('reads a write whose journey failed later, and none that was not acknowledged', async (t) => {
    const options = { steps: [POST, { url: '/fails' }], write: (id) => (id === 5 ? [500] : [201, { id }]) }
    t.expect(await verified(t, () => FINE, options)).toMatchObject({
      status: 'met',
      note: '4 of 4 writes were read back',
    })
    t.expect(await verified(t, () => FINE, { write: () => [500] })).toMatchObject({ status: 'inconclusive' })
    t.expect((await verified(t, () => FINE, { write: (id) => [201, id === 1 ? {} : { id }] })).note).toContain(
      'captured no id',
    )
  })

  const BARE = { url: VERIFY.url }
  test.for([
    ['inconclusive', 'could not be read (status 302)', () => [302], { verify: BARE }],
    ['missed', '1 lost', (id) => [200, id === 1 ? [] : [{}]], { verify: BARE }],
    ['inconclusive', '4 of 5 writes had the id of', () => FINE, { write: () => [201, { id: 1 }] }],
    ['inconclusive', '1 of 5 writes had the id of', () => FINE, { write: (id) => [201, { id: id % 4 }] }],
    [
      'inconclusive',
      '1 of 5 writes could not be read (503)',
      (id) => (id === 1 ? [503] : FINE),
      { verify: { ...VERIFY, expect: { ...VERIFY.expect, status: [200, 503] } } },
    ],
    [
      'met',
      '4 of 4',
      (id) => (id === 1 ? [404] : FINE),
      { steps: [{ ...POST, expect: { status: [201, 503] } }], write: (id) => [id === 1 ? 503 : 201, { id }] },
    ],
    [
      'met',
      '4 of 4',
      (id) => (id === 1 ? [404] : FINE),
      { write: (id) => [303, { id }, { location: id === 1 ? '/error' : '/thanks' }] },
    ],
    ['met', '5 of 5', () => [200, { charges: 1, history: 'x'.repeat(5_000_000) }], {}],
    [
      'met',
      '4 of 4',
      (id) => (id === 1 ? [404] : FINE),
      { steps: [{ ...POST, expect: { json: { '$.ok': true } } }], write: (id) => [200, { id, ok: id > 1 }] },
    ],
    [
      'met',
      '5 of 5',
      (id, _, { cookie }) => (cookie === `cart=${id}` ? FINE : [401]),
      { write: (id) => [201, { id }, { 'set-cookie': `cart=${id}` }] },
    ],
  ])('of another flow is %s: %s', async ([status, note, reading, options], t) => {
    t.expect(await verified(t, reading, options)).toMatchObject({ status, note: t.expect.stringContaining(note) })
  })

  test("names a lost write without the login's token", async (t) => {
    const options = { login: LOGIN, verify: { ...VERIFY, url: '/orders/{{id}}?t={{token}}' } }
    const { examples } = await verified(t, (id) => (id === 1 ? [404] : FINE), options)
    t.expect(examples).toMatchObject([{ flaw: 'lost', request: 'GET /orders/1?t=***' }])
  })

  test('with nothing to expect is doubted', (t) => {
    t.expect(doubtsAbout(read({ steps: [POST], verify: BARE }))).toEqual([t.expect.stringContaining('no doubled one')])
    const byStatus = { ...BARE, expect: { status: 200 } }
    t.expect(doubtsAbout(read({ steps: [POST], verify: byStatus })).join()).toContain('only by its status')
  })

  /** The criterion for writes at the times from 0 to `count`, of which the one at `lost` is gone. */
  async function judged(t, { count, lost, most, during = { start: 0, end: Infinity }, slices = [] }) {
    const writes = new Writes(most)
    for (let time = 0; time < count; time++) writes.add({ time })
    const read = async ({ time }) => (time === lost ? { flaw: 'lost', found: '' } : undefined)
    const reader = { read, describe: () => '', identify: ({ time }) => time }
    const verifications = { flow: await readBack(writes.since(0), () => reader, t.signal) }
    const requests = [{ probe: { name: 'flow' }, slices }]
    return judgeWrites('flow', { verifications, requests, phases: [{ name: 'during', ...during }] })
  }
  const LATER = { start: 100, end: 200 }

  test.for([
    ['missed', '1 lost; 99999 of 100000', { count: 100_000, lost: 54_321 }],
    ['inconclusive', 'only the first 10 of 11 writes', { count: 11, most: 10 }],
    ['met', 'the service acknowledged none under the faults', { count: 5, during: LATER, slices: [{ start: 150 }] }],
    ['inconclusive', 'no journey began under the faults', { count: 5, during: LATER }],
  ])('of a whole run is %s: %s', async ([status, note, run], t) => {
    t.expect(await judged(t, run)).toMatchObject({ status, note: t.expect.stringContaining(note) })
  })
})

test.concurrent.for([
  ['a 200 page', [200]],
  ['a redirect to another page', [303, '', { location: '/cart' }]],
])('a form that is refused with %s is not blamed for a lost write', async ([, refusal], t) => {
  const probe = { steps: [{ method: 'POST', url: '/{{n}}' }], verify: { url: '/{{n}}' } }
  const { journey, verdict } = await open(t, probe, ({ method, url }) => {
    if (method === 'GET') return [url === '/25' ? 404 : 200]
    return url === '/25' ? refusal : [303, '', { location: `/orders${url}` }]
  })
  for (let n = 0; n < 25; n++) await journey()
  t.expect(await verdict()).toMatchObject({ status: 'met', read: 24 })
})

describe.concurrent('a journey that fails at its second write', () => {
  const CREATE = { method: 'POST', url: '/orders?key={{uuid}}', capture: { id: '$.id' } }
  const PAY = { method: 'POST', url: '/pay?id={{id}}', capture: { receipt: '$.receipt' } }
  const PAID = { url: '/order?id={{id}}', expect: { json: { '$.paid': true, '$.items': 1 } } }
  const BY_KEY = { url: '/list?key={{uuid}}', expect: { json: { '$.orders[*].paid': true } } }
  const RECEIPT = { url: '/receipt?id={{id}}' }
  const drop = (order) => (order.isGone = true)

  /** Four journeys. The second cannot pay, and `mishap(order, orders)` is what the shop does about it. */
  async function shopped(t, { mishap = () => {}, steps = [CREATE, PAY], verify }) {
    const orders = []
    const { journey, verdict } = await open(t, { steps, verify }, ({ method, url }) => {
      const { pathname, searchParams } = new URL(url, 'http://shop')
      const [id, key] = [searchParams.get('id'), searchParams.get('key')]
      const order = orders[id - 1]
      if (pathname === '/orders') return [201, { id: orders.push({ key, items: 1 }) }]
      if (pathname === '/list') return [200, { orders: orders.filter((one) => one.key === key && !one.isGone) }]
      if (method !== 'GET' && id === '2') {
        mishap(order, orders)
        return [503]
      }
      if (method === 'DELETE') return drop(order) && [204]
      if (pathname === '/pay') return [200, Object.assign(order, { paid: true, receipt: id })]
      if (order.isCancelled) return [410]
      return order.isGone || (pathname === '/receipt' && !order.paid) ? [404] : [200, order]
    })
    for (let n = 0; n < 4; n++) await journey()
    return verdict()
  }

  test.for([
    ['missed', '1 lost; 3 of 4', 'is gone', { mishap: drop, verify: { url: PAID.url } }],
    ['missed', '1 lost', 'is gone, and more is expected', { mishap: drop, verify: PAID }],
    ['missed', '1 lost', 'is gone from a list', { mishap: drop, verify: BY_KEY }],
    ['missed', '1 lost', 'has lost its items', { mishap: (order) => (order.items = 0), verify: PAID }],
    [
      'missed',
      '1 doubled',
      'is there twice',
      {
        mishap: (order, orders) => orders.push(order),
        verify: { ...BY_KEY, expect: { json: { '$.orders[*].items': 1 } } },
      },
    ],
    ['met', '4 of 4', 'was removed on purpose', { mishap: (order) => (order.isCancelled = true), verify: PAID }],
    ['met', '4 of 4', 'is not paid yet', { verify: PAID }],
    ['met', '4 of 4', 'is not paid yet in a list', { verify: BY_KEY }],
    ['met', '4 of 4', 'is marked as failed', { mishap: (order) => (order.paid = 'failed'), verify: PAID }],
    [
      'met',
      '4 of 4',
      'has no receipt to expect',
      { verify: { url: PAID.url, expect: { json: { '$.receipt': '{{receipt}}' } } } },
    ],
    [
      'met',
      '4 of 4',
      'was not deleted',
      { steps: [CREATE, { method: 'DELETE', url: PAID.url }], verify: { url: PAID.url, expect: { status: 404 } } },
    ],
    ['met', '3 of 3', 'need not last', { mishap: drop, steps: [{ ...CREATE, verify: false }, PAY], verify: PAID }],
    ['inconclusive', '1 journey failed after POST /orders', 'has no receipt', { verify: RECEIPT }],
    [
      'inconclusive',
      '1 journey failed after POST /orders',
      'named no receipt',
      { verify: { url: '/receipt?id={{receipt}}' } },
    ],
  ])('is %s (%s) if its order %s', async ([status, note, , shop], t) => {
    t.expect(await shopped(t, shop)).toMatchObject({ status, note: t.expect.stringContaining(note) })
  })
})

test.concurrent.for([
  ['missed', 2],
  ['met', 1],
  ['met', 0],
])('`verify` is %s when a write that got an error is there %i times', async ([status, times], t) => {
  const rows = []
  let writes = 0
  const verify = { url: '/{{uuid}}', expect: { json: { '$.count': 1 } } }
  const { journeys, verdict } = await open(t, { steps: [{ method: 'POST', url: '/{{uuid}}' }], verify }, (request) => {
    if (request.method === 'GET') return [200, { count: rows.filter((row) => row === request.url).length }]
    const fails = ++writes === 2
    rows.push(...Array(fails ? times : 1).fill(request.url))
    return [fails ? 502 : 201]
  })
  await journeys(3)
  t.expect((await verdict()).status).toBe(status)
})
