import { describe, expect, test } from 'vitest'
import { FINDINGS } from '../../src/scan/findings/registry.js'
import { namesFor } from '../../src/scan/names.js'
import { compare } from '../../src/report/compare.js'
import { mistakesIn } from '../config/loading.js'
import { FORMATS } from '../report/reading.js'
import { experiment, result } from '../report/results.js'
import { probe, simulateScan } from './scan-simulation.js'
import { throws } from './simulation.js'

const HELD = { held: true }
const ONCE = ['slow', 'hang', 'down', 'reset']
const TWO = [probe('checkout'), probe('products')]

/** A service that makes two round trips, gives up after 2 s and fails at once, but for what `bugs` gives. */
const careful =
  (bugs = () => undefined) =>
  (at, name) =>
    bugs(at, name) ?? { slow: 210, hang: { latency: 2000, outcome: '503' }, down: '503', error: '503' }[at.fault] ?? 10
const hangs = careful(({ fault }) => (fault === 'hang' ? HELD : undefined))
const needless = careful(({ fault }) => ({ hang: 300, down: 10 })[fault])

test('a quick error without a needed dependency is no finding, and the facts are given', async () => {
  const { verdict, reason, db, made } = await simulateScan({ service: careful() })
  expect([verdict, reason, made]).toEqual(['passed', 'No finding in 4 trials on db.', ONCE])
  expect(db).toMatchObject({
    required_by: ['checkout'],
    optional: false,
    round_trips: { checkout: 2 },
    recovery_time: 0,
  })
  expect(db.gives_up_after).toBeCloseTo(2000)
  expect(db.trials.map(({ outcome }) => outcome)).toEqual(['+200ms', 'fails in 2s', 'fails fast', 'recovers'])
})

test.for([
  ['db hangs → /checkout had no answer after 10s', 'hang', { service: hangs }, []],
  [
    'db resets → api crashed: Error: read ECONNRESET',
    'crash',
    { service: careful(), exit: ({ fault }) => fault === 'reset' && { code: 1, output: 'Error: read ECONNRESET' } },
    [],
  ],
  [
    'db is down → api ended',
    'crash',
    { service: careful(), exit: ({ fault }) => fault === 'down' && { code: 0 } },
    ['down'],
  ],
  [
    'db resets → 30s after it was back, checkout is still failing: 100% status 500',
    'no_recovery',
    { service: careful(({ trial }) => (trial === 'reset' ? '500' : undefined)) },
    [],
  ],
  [
    'db answers 503 → it got 8× the calls: 80/s',
    'retry_storm',
    { service: careful(), calls: ({ fault }) => (fault === 'error' ? 80 : 10) },
    ['error', 'error'],
  ],
  [
    'db is down → /checkout failed, though db is listed as optional',
    'now_required',
    { service: careful(), scan: { optional: ['db'] } },
    [],
  ],
  [
    'db hangs → /products failed too, without using it',
    'spillover',
    {
      probes: TWO,
      service: careful(({ fault }, name) => (name === 'products' ? ({ hang: HELD }[fault] ?? 10) : undefined)),
    },
    [],
  ],
])('finds that %s', async ([message, finding, behaviour, further]) => {
  const { verdict, reason, found, made } = await simulateScan(behaviour)
  expect([verdict, reason, found, made]).toEqual(['failed', message, [finding], [...ONCE, ...further]])
})

test('finds a client that gives up reconnecting after 6 s, and a storm that takes as long to grow', async () => {
  let hasGivenUp = false
  const service = careful(({ trial, fault, into }) => {
    hasGivenUp = trial === 'down' && (hasGivenUp || (fault === 'down' && into > 6000))
    return hasGivenUp ? '503' : undefined
  })
  const calls = ({ fault, into }) => (fault === 'down' ? 10 + into / 120 : 10)
  expect((await simulateScan({ service, calls })).found).toEqual(['no_recovery', 'retry_storm'])
})

test('finds requests that are never answered, though they begin late in the outage', async () => {
  const service = careful(({ fault, into }) => (fault === 'down' && into > 4500 ? 60_000 : undefined))
  const { verdict, reason } = await simulateScan({ service })
  expect([verdict, reason]).toEqual(['failed', 'db is down → /checkout had no answer after 10s'])
})

test.for([
  ['one request in ten', ({ into }) => Math.floor(into / 100) % 10 === 9],
  ['every request after the first second', ({ into }) => into > 1000],
])('blames no queue when %s hangs, and the others fail quickly', async ([, isHung]) => {
  const service = careful((at) => (at.fault === 'down' && isHung(at) ? 60_000 : undefined))
  expect((await simulateScan({ service })).scan.findings).toMatchObject([
    { finding: 'hang', hint: expect.stringContaining('Put a timeout') },
  ])
})

test('measures round trips again if the service was still cold', async () => {
  let isCold = true
  const service = careful(({ trial }) => {
    isCold &&= trial !== 'hang'
    return isCold ? 1400 : undefined
  })
  const { made, db } = await simulateScan({ service })
  expect([made, db.round_trips]).toEqual([[...ONCE, 'slow'], { checkout: 2 }])
})

test('a storm in two kinds of trial needs no second try', async () => {
  const calls = ({ fault }) => (['down', 'error'].includes(fault) ? 120 : 10)
  const { verdict, reason, made } = await simulateScan({ service: careful(), calls })
  expect([verdict, reason, made]).toEqual(['failed', expect.stringContaining('12× the calls'), [...ONCE, 'error']])
})

test('a sign is not put down to noise by a second try that showed nothing', async () => {
  const calls = ({ fault }) => (fault === 'error' ? 120 : 10)
  const { verdict, reason, warnings } = await simulateScan({
    service: careful(),
    calls,
    traffic: ({ nth }) => nth === 1,
  })
  expect(warnings).toEqual([])
  expect([verdict, reason]).toEqual([
    'inconclusive',
    expect.stringMatching(/no other try could check it.*12× the calls/),
  ])
})

describe('no finding comes of', () => {
  test('one request that hung once', async () => {
    let hung = 0
    const service = careful(({ fault }) => (fault === 'down' && hung++ === 0 ? 60_000 : undefined))
    const { verdict, made, warnings } = await simulateScan({ service })
    expect([verdict, made, warnings]).toEqual(['passed', [...ONCE, 'down'], [expect.stringContaining('not confirmed')]])
  })

  test('a burst of retries at the start, or of a few retries throughout, which are a fact', async () => {
    const calls = ({ fault, into }) => (fault === 'down' && into < 1800 ? 500 : fault === 'error' ? 30 : 10)
    const { verdict, db } = await simulateScan({ service: careful(), calls })
    expect([verdict, db.retries]).toEqual(['passed', 3])
  })

  test('a connect for each of its usual commands, which is no more load either', async () => {
    const calls = ({ fault }) => (fault === 'down' ? 180 : 0)
    const given = { service: careful(), calls, exchanges: () => 18, subject: { isHttp: false } }
    const { verdict, db } = await simulateScan(given)
    expect([verdict, db.retries]).toEqual(['passed', undefined])
  })

  test('errors that the baseline has too', async () => {
    let count = 0
    const service = (at, name) => (++count % 5 === 0 ? '500' : needless(at, name))
    expect(await simulateScan({ service, scan: { optional: ['db'] } })).toMatchObject({
      verdict: 'passed',
      db: { optional: true },
    })
  })

  test('a circuit breaker that keeps the traffic away for a while, and the trial waits for that', async () => {
    const isOpen = ({ fault, into }) => fault === 'down' && into < 20_000
    const service = careful((at) => (isOpen(at) ? 10 : undefined))
    expect(await simulateScan({ service, traffic: (at) => !isOpen(at) })).toMatchObject({
      verdict: 'passed',
      db: { required_by: ['checkout'] },
    })
  })
})

test.for([
  ['The service connects to db', { service: () => 10, traffic: () => false }],
  ['No dependency that the probes wait for', { service: () => 10 }],
  ['"db hangs" was not tested. The policy says no.', { service: careful(), refused: ['hang'] }],
  [
    'db was not tested. No root.',
    { service: careful(), subject: { obstacle: { message: 'No root.', hint: 'Use sudo.' } } },
  ],
  [
    'Though no fault had taken effect, api crashed',
    { service: () => 10, traffic: () => false, exit: ({ into }) => into > 300 && { code: 1 } },
  ],
])('is inconclusive: %s', async ([reason, behaviour]) => {
  expect(await simulateScan(behaviour)).toMatchObject({
    verdict: 'inconclusive',
    reason: expect.stringContaining(reason),
    found: [],
  })
})

test.for([
  ['passed', undefined],
  ['passed', '2027-01-15'],
  ['failed', '2027-01-14'],
])('a known finding is %s on 2027-01-15 with until: %s', async ([verdict, until]) => {
  const known = [{ dependency: 'db', finding: 'hang', until }]
  expect(await simulateScan({ service: hangs, scan: { known } })).toMatchObject({ verdict, found: ['hang'] })
})

test('a known finding hides no other, and one that is gone or misspelt gets a warning', async () => {
  const known = [{ dependency: 'db', finding: 'crash' }]
  const { verdict, warnings } = await simulateScan({
    service: hangs,
    scan: { known, optional: ['bd'], trials: ['*'], outage: '2s' },
  })
  expect([verdict, warnings.join()]).toEqual([
    'failed',
    expect.stringMatching(/lists bd.*mean "db".*known crash of db was not found/),
  ])
})

test('the faults on a dependency that hangs the service in every way are on for under 30 s', async () => {
  const service = careful(({ fault }) => (['hang', 'down'].includes(fault) ? HELD : undefined))
  expect((await simulateScan({ service, calls: () => 10 })).onFor).toBeLessThan(30_000)
})

test('a finding that throws could not be judged, and costs no other finding', async (t) => {
  FINDINGS.unshift({ id: 'broken', detect: throws(new Error('no such field')) })
  t.onTestFinished(() => FINDINGS.shift())
  const gap = 'The finding broken could not be judged for db: no such field.'
  expect(await simulateScan({ service: careful() })).toMatchObject({ verdict: 'inconclusive', reason: gap })
  expect(await simulateScan({ service: hangs })).toMatchObject({
    found: ['hang'],
    warnings: [expect.stringContaining(gap)],
  })
})

test('names are by container or kind, and namesakes get their port', () => {
  const at = (port, more) => ({ host: '127.0.0.1', port, ...more })
  const all = [
    at(7001, { protocol: 'redis' }),
    at(6379),
    at(5432, { protocol: 'tls' }),
    at(5432, { host: '10.0.0.7', isRemote: true }),
    at(8081, { protocol: 'http' }),
    at(9000, { container: 'stock.1' }),
    at(3306),
  ]
  const names = ['redis-7001', 'redis-6379', 'postgres', 'postgres-5432-10-0-0-7', 'http-8081', 'stock-1', 'mysql-3306']
  expect(namesFor(all, ['mysql'])).toEqual(names)
  expect(namesFor(all.toReversed(), ['mysql'])).toEqual(names.toReversed())
})

test.for([
  ['faults cannot be used beside `scan`', { faults: [{ type: 'cpu_stress' }] }],
  ['judges by its findings', { success_criteria: ['errors == 0'] }],
  ['each trial ends when it is decided', { duration: '5s' }],
  ['needs an http or flow probe', { probes: [] }],
  ['sees only this machine', { probes: [{ type: 'http', url: 'http://192.0.2.1/' }] }],
  ['cannot have hosts', { target: { hosts: ['web-1'] } }],
  ['when: after', { checks: [{ name: 'a', run: 'true' }] }],
  ['is not a date', { scan: { known: [{ dependency: 'db', finding: 'hang', until: '2027-02-30' }] } }],
  ['Did you mean "hang"', { scan: { known: [{ dependency: 'db', finding: 'hangs' }] } }],
])('a file is refused: %s', ([words, fields]) => {
  expect(mistakesIn({ name: 'a', probes: [probe('a')], scan: {}, ...fields })).toEqual([expect.stringContaining(words)])
})

describe('reports', () => {
  const resultOf = ({ verdict, reason, scan }, more) =>
    result([experiment({ verdict, reason, scan, criteria: [] })], { verdict, reason, ...more })

  test.for(Object.entries(FORMATS))('%s: a finding has its evidence and its fix, as text', async ([format, render]) => {
    const exit = ({ fault }) => fault === 'down' && { code: 1, output: 'Error: <b>@team</b>\n    at main.js:7' }
    const text = render(resultOf(await simulateScan({ service: hangs, exit })))
    for (const words of ['had no answer after 10s', 'at main.js:7', 'Put a timeout on each call to db', 'reset'])
      expect(text).toContain(words)
    if (format !== 'terminal') expect(text.replace(/```[^]*?```/g, '')).not.toContain('<b>@team')
  })

  test('what was seen once gets no tick', async () => {
    const exit = ({ fault, nth }) => fault === 'down' && nth === 1 && { code: 0 }
    expect(FORMATS.terminal(resultOf(await simulateScan({ service: careful(), exit })))).toMatch(
      /\? db +down: crash, seen once/,
    )
  })

  test('a comparison tells of a finding that has spread to another trial', async () => {
    const crashingIn = (...trials) =>
      simulateScan({ service: careful(), exit: ({ fault }) => trials.includes(fault) && { code: 1 } })
    const was = resultOf(await crashingIn('down'), { run: 'earlier' })
    const now = resultOf(await crashingIn('down', 'reset'))
    expect(FORMATS.comment({ ...now, comparison: compare(now, [was]) })).toContain(
      '**New since last time**\n\n- the crash now comes when db resets too\n\n',
    )
  })

  test('a comparison leads with what is new', async () => {
    const was = resultOf(await simulateScan({ service: needless }), { run: 'earlier' })
    const service = careful((at) => ({ slow: 410, hang: HELD })[at.fault])
    const now = resultOf(await simulateScan({ service, exchanges: () => 4 }))
    now.experiments[0].scan.dependencies.push({ ...now.experiments[0].scan.dependencies[0], name: 'mail' })
    expect(
      FORMATS.comment({ ...now, comparison: compare(now, [was]) })
        .split('\n')
        .slice(2, 8),
    ).toEqual([
      '**New since last time**',
      '',
      '- /checkout now needs db',
      '- new finding: db hangs → /checkout had no answer after 10s',
      '- new dependency: mail at 127.0.0.1:1',
      '- /checkout makes 4 round trips to db; it made 2',
    ])
  })
})

test('a crash that no fault can be blamed for is not forgotten after a clean second try', async () => {
  const isFirstReset = ({ trial, nth }) => trial === 'reset' && nth === 1
  const { verdict, reason } = await simulateScan({
    service: careful(),
    traffic: (at) => !isFirstReset(at),
    exit: (at) => isFirstReset(at) && { code: 1, output: 'Error: the connection was lost' },
  })
  expect([verdict, reason]).toEqual(['inconclusive', 'Between two faults, api crashed: Error: the connection was lost'])
})
