import { expect, test } from 'vitest'
import { turnedAway } from '../../src/judge/redirects.js'
import { redirectOutcome } from '../../src/model/redirect.js'
import { load } from '../config/loading.js'
import { simulate } from './simulation.js'

const URL = 'http://127.0.0.1:9/checkout'
const to = (location, status = 303) => redirectOutcome(status, location, URL)
const run = (service, request) => simulate({ probes: [{ type: 'http', url: URL, ...request }] }, { service })

/** Gives `rare` once in 20 times, and otherwise `usual`. */
function mostly(usual, rare) {
  let count = 0
  return () => (++count % 20 === 0 ? rare : usual)
}

test.for([
  ...['undefined', 'null', 'NaN', 'None', '', '0', '[object Object]', 'error'].map((id) => to(`/orders/${id}`)),
  to('http://127.0.0.1:10/orders/17'),
  '200',
])('after a baseline of redirects to an order, %s is an error', async (broken) => {
  const { verdict, probes } = await run(({ on }) => (on ? broken : to('/orders/17')))
  expect([verdict, probes[0].failures]).toEqual(['failed', [broken]])
})

test('a missing id is an error where ids are words too', async () => {
  let count = 0
  const word = () => String(count++).replace(/\d/g, (digit) => 'abcdefghij'[digit])
  expect((await run(({ on }) => to(`/posts/${on ? 'undefined' : word()}`))).verdict).toBe('failed')
})

test.for([
  ['failed', 303],
  ['passed', ['2xx', 303]],
])('a new destination is %s when the probe expects %j', async ([verdict, status]) => {
  expect((await run(({ on }) => to(on ? '/cart' : '/thanks'), { expect: { status } })).verdict).toBe(verdict)
})

test.for([
  [to('/orders/17'), to('/review')],
  [to('/orders/17'), '200'],
  ['200', to('/review')],
])('beside %s, a rare %s is an error only when a fault makes it the rule', async ([usual, rare]) => {
  expect(await run(mostly(usual, rare))).toMatchObject({ verdict: 'passed', warnings: [] })
  const healthy = mostly(usual, rare)
  expect((await run(({ on }) => (on ? rare : healthy()))).verdict).toBe('failed')
})

test('a rare error page is an error in the baseline too', async () => {
  expect((await run(mostly(to('/orders/17'), to('/error')))).reason).toContain('The baseline already misses')
})

test.for([
  ['a login', to('/users/sign_in?next=/checkout', 302)],
  ['a login', to('https://login.shop.test/', 302)],
  ['an error page', to('/error.html', 302)],
  ['another address', to('https://127.0.0.1/checkout', 302)],
  ['another address', to('/checkout/', 307)],
  ['another address', to('/shop', 301)],
])('a baseline that leads only to %s, as %s, is inconclusive unless that is expected', async ([place, outcome]) => {
  const { verdict, error, faults } = await run(() => outcome)
  expect([verdict, error.message, faults.filter(({ landed }) => landed)]).toEqual([
    'inconclusive',
    expect.stringContaining(place),
    [],
  ])
  expect((await run(() => outcome, { expect: { status: '3xx' } })).verdict).toBe('passed')
})

test.for([
  [URL, to('/orders/17')],
  [URL, to('/checkout')],
  [URL, to('/authors/blog-index')],
  ['http://127.0.0.1:9/logout', to('/login')],
])('a POST to %s that always gives %s passes with no warning', async ([url, outcome]) => {
  expect(await run(() => outcome, { url, method: 'POST' })).toMatchObject({ verdict: 'passed', warnings: [] })
})

test.for([
  ['/orders', expect.stringContaining('The step POST /orders of flow is only sent on to a login')],
  ['/logout', undefined],
])('a step to %s that always leads to the login is judged by its own baseline', ([url, message]) => {
  const probes = [{ type: 'flow', base_url: URL, steps: [{ url: '/' }, { method: 'POST', url }] }]
  const [experiment] = load({ name: 'a', type: 'cpu_stress', duration: 5, probes })
  const always = (outcome) => ({ successes: [outcome], slices: [{ start: 1, outcomes: new Map([[outcome, 9]]) }] })
  const requests = [{ probe: { name: 'flow' }, steps: [always('200'), always(to('/login'))] }]
  const phases = [{ name: 'baseline', start: 0, end: 10 }]
  expect(turnedAway(experiment, { requests, phases })?.message).toEqual(message)
})
