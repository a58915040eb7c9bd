// The rules of the trials that imitate outages, and of their findings.
import { describe, expect, test } from 'vitest'
import { crashIn } from '../../src/scan/crash-reading.js'
import { crash as crashFinding } from '../../src/scan/findings/crash.js'
import { MB } from '../../src/schema/units.js'
import { simulateScan } from './scan-simulation.js'

const FAILING = { latency: 5, outcome: '503' }
const sound = ({ on }) => (on ? FAILING : 10)
/** Only these trials, with the recovery left to the scan. */
const scanOf = (trials, { scan, ...given }) =>
  simulateScan({ service: sound, recovery_timeout: undefined, ...given, scan: { trials, ...scan } })
const said = ({ scan }) => scan.findings.map(({ level, finding, message }) => `${level} ${finding}: ${message}`)
const cellOf = ({ db }) => db.trials[0].outcome

describe('a service that comes back', () => {
  const after = (ms) => (at) => (at.on || (at.trial && at.since < ms) ? FAILING : 10)

  test('after 20 s is sound', async () => {
    expect(said(await scanOf(['db/down'], { service: after(20_000) }))).toEqual([])
  })

  test('after a minute is slow, and passes', async () => {
    const scan = await scanOf(['db/down'], { service: after(60_000) })
    expect([scan.verdict, said(scan)]).toEqual([
      'passed',
      [expect.stringMatching(/^warning slow_recovery: db is down → the service came back after (60s|1m)/)],
    ])
  })

  describe('but is slow for 45 s', () => {
    const slow = (isAffected) => (at) => (at.on ? FAILING : at.trial && at.since < 45_000 && isAffected(at) ? 2000 : 10)

    test.for([
      ['each time', { service: slow(() => true) }, ['slow_recovery'], ['down', 'down']],
      ['once', { service: slow(({ nth }) => nth === 1) }, [], ['down', 'down']],
      ['on a machine with no core to spare', { service: slow(() => true), usage: () => ({ idle: 0 }) }, [], ['down']],
    ])('%s', async ([, given, found, made]) => {
      expect(await scanOf(['db/down'], given)).toMatchObject({ verdict: 'passed', found, made })
    })
  })

  test('at the second look of a timer that began with it is slow', async () => {
    const service = (at) => (at.on || (at.trial && at.age < 120_000) ? FAILING : 10)
    expect((await scanOf(['db/down'], { service })).found).toEqual(['slow_recovery'])
  })

  test.for([
    ['never', Infinity, undefined],
    ['later than the file allows', 20_000, '15s'],
  ])('%s has not recovered', async ([, ms, recovery_timeout]) => {
    expect((await scanOf(['db/reset'], { service: after(ms), recovery_timeout })).found).toEqual(['no_recovery'])
  })
})

describe('steady work', () => {
  const polling = (isOn) => (at, id) => ({ requests: isOn(at, id) ? ['SELECT jobs'] : [] })

  test.for([
    ['a poll', polling(({ trial }) => !trial), 'SELECT jobs'],
    [
      'a poll that begins late on the second start',
      polling(({ trial, starts, age }) => !trial && (starts === 1 || age > 4500)),
      'SELECT jobs',
    ],
    [
      'a poll that comes back for 2 s',
      polling(({ trial, since }) => !trial || (since > 5000 && since < 7000)),
      'SELECT jobs',
    ],
    [
      'a poll that comes twice more, far apart',
      polling(({ trial, since }) => !trial || (since >= 2000 && since < 2500) || (since >= 6000 && since < 6500)),
      'SELECT jobs',
    ],
    ['a subscription', ({ trial }) => ({ subscriptions: trial ? [] : ['SUB a'] }), 'SUB a'],
  ])('that is not taken up again is an error once it has been seen twice: %s', async ([, work, name]) => {
    const scan = await scanOf(['db/reset'], { work })
    expect([scan.made, scan.db.recovery_time, said(scan)]).toEqual([
      ['reset', 'reset'],
      undefined,
      [
        expect.stringMatching(
          `^error stalled: db resets → .* after it was back, the service had not taken up ${name} again`,
        ),
      ],
    ])
  })

  test.for([
    ['growing', (age) => Math.floor(age / 100)],
    ['growing once a second', (age) => Math.floor(age / 1000)],
    ['changing', (age) => (Math.floor(age / 500) * 400) % 1009],
  ])('shows in a version that stops %s', async ([, versionAt]) => {
    const service = ({ trial, age }) => ({ json: { version: trial ? 1 : versionAt(age), id: `${(age * 7919) % 101}` } })
    expect((await scanOf(['db/reset'], { service, recovery_timeout: '10s' })).reason).toContain(
      'the work that moves $.version in the answers of /checkout',
    )
  })

  test.for([
    [
      'another dependency that cannot be read',
      ({ trial }, id) => (id === 'spare' ? ['traffic'] : trial ? [] : ['SELECT jobs']),
    ],
    ['another that can', ({ trial }, id) => (id === 'spare' ? ['SELECT jobs'] : trial ? [] : ['traffic'])],
    [
      'a connection that never could',
      ({ trial }, id) => (id === 'spare' ? [] : trial ? ['traffic'] : ['traffic', 'SELECT jobs']),
    ],
  ])('that has stalled is not hidden by %s', async ([, requestsAt]) => {
    const given = { subjects: () => ['db', 'spare'], work: (at, id) => ({ requests: requestsAt(at, id) }) }
    expect((await scanOf(['db/reset'], { ...given, recovery_timeout: '10s' })).found).toEqual(['stalled'])
  })

  describe.for([false, true])('with copies: %s', (hasCopies) => {
    const TRIALS = ['db/slow', 'db/down', 'db/reset']
    const scanWith = (isOn) =>
      scanOf(TRIALS, { hasCopies, work: polling(isOn), recovery_timeout: '10s', scan: { watch: '30s' } })
    /** A worker that is up at some age, and ends for good at a `down` after that. */
    function frail(isUp) {
      const [up, gone] = [new Set(), new Set()]
      return (at) => {
        const start = `${at.copy} ${at.starts}`
        if (isUp(at) && !at.on) up.add(start)
        if (at.fault === 'down' && up.has(start)) gone.add(start)
        return up.has(start) && !gone.has(start)
      }
    }
    const KINDS = [
      ['begins long after the baseline', ({ age }) => age > 20_000],
      ['begins later on each further start', ({ age, copy, starts }) => (copy === 0 && starts === 1) || age > 6000],
      ['only one copy does', ({ copy }) => copy === 0],
    ]

    test.for(KINDS)('that %s is seen to stall', async ([, isUp]) => {
      expect((await scanWith(frail(isUp))).found).toEqual(['stalled'])
    })

    test('that pauses once after it has begun is seen to stall', async () => {
      const isOn = frail(({ age }) => age > 20_000)
      expect((await scanWith((at) => isOn(at) && (at.age < 22_500 || at.age > 26_000))).found).toEqual(['stalled'])
    })

    test.for([
      ...KINDS,
      ['goes on for a while, late', ({ age }) => age > 8000 && age < 20_000],
      ['comes in bursts', ({ age }) => age > 8000 && age % 9000 < 2000],
      ['only the first start does, late', ({ age, copy, starts }) => copy === 0 && starts === 1 && age > 8000],
      ['follows a fault for a while', ({ trial, since }) => trial === 'down' && since < 12_000],
    ])('that %s is no finding if no fault ends it', async ([, isOn]) => {
      expect(await scanWith(isOn)).toMatchObject({ verdict: 'passed', found: [] })
    })

    test('that is there from the start costs no trial', async () => {
      expect((await scanWith(() => true)).made.toSorted()).toEqual(['down', 'reset', 'slow'])
    })
  })

  test('that comes back after 45 s is slow', async () => {
    const work = polling(({ trial, since }) => !trial || since > 45_000)
    expect((await scanOf(['db/down'], { work })).found).toEqual(['slow_recovery'])
  })

  test.for([
    ['ends by itself', { work: polling(({ age }) => age < 7000) }],
    [
      'ends by itself, on a second start that is slower',
      {
        service: (at) => (at.starts > 1 && at.age < 8000 ? FAILING : sound(at)),
        work: polling(({ age, starts }) => age < (starts > 1 ? 15_000 : 7000)),
      },
    ],
    [
      'moves to a standby',
      { subjects: () => ['db', 'spare'], work: polling(({ trial }, id) => id === (trial ? 'spare' : 'db')) },
    ],
    ['fills a cache for a time', { service: ({ age }) => ({ json: { cached: Math.min(age, 7000) } }) }],
    [
      'goes round its workers',
      { service: ({ trial, age }) => ({ json: { worker: trial ? 0 : Math.floor(age / 100) % 4 } }) },
    ],
    ['can be read only after the fault', { work: ({ trial }) => ({ requests: [trial ? 'SELECT jobs' : 'traffic'] }) }],
    ['can be read only before it', { work: ({ trial }) => ({ requests: [trial ? 'traffic' : 'SELECT jobs'] }) }],
    ['is back just in time', { recovery_timeout: '10s', work: polling(({ trial, since }) => !trial || since > 9000) }],
    ['had ended before the trial', { work: polling(({ age }) => age < 500) }],
  ])('that %s is no finding', async ([, given]) => {
    expect(await scanOf(['db/down'], given)).toMatchObject({ verdict: 'passed', found: [] })
  })

  test('on an idle connection that is half open is a warning, after one try', async () => {
    const scan = await scanOf(['db/half_open'], { work: ({ trial }) => ({ subscriptions: trial ? [] : ['SUB a'] }) })
    expect([scan.verdict, scan.made, said(scan)]).toEqual([
      'passed',
      ['half_open'],
      [expect.stringMatching(/^warning stalled: .* → 30s later/)],
    ])
  })
})

describe('a 2xx', () => {
  const USUAL = { item: { cents: 1250, tags: ['a'], name: 'Mug' } }
  const answering = (under) => (at) => ({ json: { at: at.time, ...(at.on ? under : USUAL) } })

  test.for([
    [{ item: { ...USUAL.item, cents: 0 } }, '$.item.cents became 0'],
    [{ item: { ...USUAL.item, tags: [] } }, '$.item.tags was empty'],
    [{ item: null }, '$.item was missing'],
    [{ item: { ...USUAL.item, name: 'Unknown' } }, '$.item.name changed'],
  ])('that became %j is wrong, and its data is not shown', async ([json, change]) => {
    expect(said(await scanOf(['db/down'], { service: answering(json) }))).toEqual([
      `warning wrong_answer: db is down → /checkout answered 2xx, but ${change}`,
    ])
  })

  test.for([
    ['has a clock that moves on', { service: ({ time }) => ({ json: { minute: Math.floor(time / 6000) } }) }],
    [
      'has a count that runs down',
      { service: ({ time }) => ({ json: { left: Math.max(0, 10 - Math.floor(time / 500)) } }) },
    ],
    ['lacks an optional part', { service: answering({}), scan: { optional: ['db'] } }],
  ])('that %s is right', async ([, given]) => {
    expect(await scanOf(['db/down'], given)).toMatchObject({ found: [], warnings: [] })
  })

  test.for([
    ['403', ['wrong_status']],
    ['404', ['wrong_status']],
    ['424', []],
  ])('that turns into a %s gives %j, and its cell has the status', async ([status, found]) => {
    const scan = await scanOf(['db/down'], { service: ({ on }) => (on ? status : 10) })
    expect([scan.verdict, scan.found, scan.db.trials[0].status]).toEqual(['passed', found, Number(status)])
  })
})

describe('a health check', () => {
  const scan = { liveness: 'http://127.0.0.1:9/live', readiness: 'http://127.0.0.1:9/ready' }
  const lively = (at, name) => (name.includes('liveness') ? 5 : sound(at))

  test('for liveness must not fail with a dependency', async () => {
    expect(said(await scanOf(['db/down'], { scan }))).toEqual([
      'error bad_liveness: db is down → the liveness check failed, so every replica would be restarted',
    ])
  })

  test('for readiness may, which is a fact', async () => {
    expect(await scanOf(['db/down'], { scan, service: lively })).toMatchObject({
      found: [],
      db: { stays_ready: false },
    })
  })

  test('for readiness must come back', async () => {
    const service = (at, name) => (name.includes('readiness') && at.trial ? FAILING : lively(at, name))
    expect((await scanOf(['db/down'], { scan, service })).reason).toContain('the readiness check is still failing')
  })
})

describe('a start while the dependency is down', () => {
  const exit = ({ fault }) => fault === 'boot' && { code: 1, output: 'Error: no database' }

  test('may end in an exit', async () => {
    const scan = await scanOf(['db/boot', 'db/reset'], { exit })
    expect([scan.verdict, scan.db.trials.map(({ outcome }) => outcome), scan.warnings]).toEqual([
      'passed',
      ['recovers', 'exits'],
      [],
    ])
  })

  test('may not, if the dependency is optional', async () => {
    expect((await scanOf(['db/boot'], { exit, scan: { optional: ['db'] } })).found).toEqual(['now_required'])
  })

  test('must get well if it stays up', async () => {
    expect((await scanOf(['db/boot'], { service: ({ trial }) => (trial ? FAILING : 10) })).found).toEqual([
      'no_recovery',
    ])
  })

  test('may take far longer than the last did', async () => {
    expect(cellOf(await scanOf(['db/boot'], { traffic: ({ on, into }) => !on || into > 25_000 }))).toBe('recovers')
  })

  test('has no hang, though it answers nothing until then', async () => {
    expect(cellOf(await scanOf(['db/boot'], { service: ({ on }) => (on ? { held: true } : 10) }))).toBe('recovers')
  })
})

describe('a stop', () => {
  const held =
    (outcome) =>
    ({ on }) =>
      on ? { held: 'long', outcome } : 10

  test.for([
    ['finishes its request', { service: held('200') }, []],
    ['cuts it off', { service: held('ECONNRESET') }, [/in flight was cut off/]],
    ['closes its pool first', { service: held('500') }, [/cut off \(status 500\)/]],
    ['gives it up for its own timeout', { service: ({ on }) => (on ? { latency: 300, outcome: '503' } : 10) }, []],
    ['never ends', { service: held('200'), stop: { takes: Infinity } }, [/after 10s, and needed SIGKILL/]],
  ])('that %s', async ([, given, effects]) => {
    const scan = await scanOf(['service/stop'], given)
    expect([scan.verdict, said(scan)]).toEqual(['passed', effects.map((effect) => expect.stringMatching(effect))])
  })

  test('with no request in flight gets no tick', async () => {
    const { scan, verdict } = await scanOf(['db/reset', 'service/stop'], { service: () => 10 })
    expect([verdict, scan.service.trials]).toMatchObject(['passed', [{ tested: false, not_made: expect.any(String) }]])
  })
})

test.for([
  [Infinity, ['no_failover']],
  [8000, []],
])('writes that are refused for %d ms give %j', async ([ms, found]) => {
  const given = { subject: { protocol: 'postgres' }, writes: true, traffic: ({ on, into }) => !on || into < ms }
  expect(await scanOf(['db/failover'], given)).toMatchObject({ found, made: ['failover'] })
})

test('a failover waits for a write that comes every few seconds', async () => {
  const traffic = ({ on, into }) => !on || (into > 6000 && into < 8000)
  const scan = await scanOf(['db/failover'], { subject: { protocol: 'postgres' }, writes: true, traffic })
  expect(cellOf(scan)).toBe('reconnects')
})

test.for([
  [{ protocol: 'tls' }, 'its traffic is TLS'],
  [
    { protocol: 'redis', whyUnread: 'the relay did not understand some of its traffic' },
    'the relay did not understand some of its traffic',
  ],
])('traffic like %j gets only the trials that need no protocol', async ([subject, why]) => {
  const { verdict, scan } = await scanOf(['db/error', 'db/failover', 'db/restart'], { subject, writes: true })
  expect([verdict, scan.dependencies[0].trials.map(({ outcome }) => outcome)]).toEqual([
    'passed',
    [`not made: ${why}`, 'recovers', `not made: ${why}`],
  ])
})

test.for([
  ['grows through the outage alone', ({ on, into }) => (on ? (into / 500) * MB : 0), ['memory_growth']],
  [
    'grows, but for one collection',
    ({ on, into }) => (on ? (into / 250 - (into > 15_000 ? 25 : 0)) * MB : 0),
    ['memory_growth'],
  ],
  [
    'grows by 26 MB, and by 9 MB without it',
    ({ on, into, age }) => (on ? into / 800 : age / 2300) * MB,
    ['memory_growth'],
  ],
  ['is collected every 10 s', ({ on, into }) => (on ? ((into % 10_000) / 250) * MB : 0), []],
  ['grows as fast without it', ({ age }) => (age / 500) * MB, []],
  ['grows at its start, and then stays', ({ on, into }) => (on ? (Math.min(into, 15_000) / 100) * MB : 0), []],
])('memory that %s', async ([, memory, found]) => {
  expect(await scanOf(['db/outage'], { memory })).toMatchObject({ found, warnings: [] })
})

describe('levels', () => {
  const given = { calls: () => 10, service: ({ fault }) => (['drip', 'hang'].includes(fault) ? { held: true } : 10) }

  test.for([
    [['db/drip'], {}, 'passed', ['warning']],
    [['db/drip', 'db/hang'], {}, 'failed', ['error']],
    [['db/drip'], { hang: 'error' }, 'failed', ['error']],
    [['db/hang'], { hang: 'warning' }, 'passed', ['warning']],
    [['db/hang'], { hang: 'off' }, 'passed', []],
  ])('a hang in %j with %j has %s', async ([trials, levels, verdict, found]) => {
    const { scan, ...outcome } = await scanOf(trials, { ...given, scan: { levels } })
    expect([outcome.verdict, scan.findings.map(({ level }) => level)]).toEqual([verdict, found])
  })
})

test.for([
  [['', 'Error: gone'], 'Error: gone'],
  [['Error: no job', 'Error: no lock'], 'Error: no job'],
  [["ReadOnlyError: ZADD: You can't write against a read only replica.", ''], 'a read-only connection'],
])('two ends with status 0 in one trial, after %j, are one crash', async ([outputs, error]) => {
  const exit = ({ fault, nth }) => fault === 'down' && { code: 0, output: outputs[nth - 1] }
  expect((await scanOf(['db/down'], { exit })).scan.findings).toMatchObject([{ finding: 'crash', error }])
})

test('a start command that ends without a word is not covered by its known crash', async () => {
  const exit = ({ fault }) => ({ down: { code: 1, output: '' }, reset: { code: 1, output: 'Error: gone' } })[fault]
  const known = [{ dependency: 'db', finding: 'crash', error: 'Error: gone' }]
  expect((await scanOf(['db/down', 'db/reset'], { exit, scan: { known } })).verdict).toBe('failed')
})

test.for([
  [1, 'Error: gone'],
  [139, 'api ended'],
])(
  'a container without a log and with status %i, beside its crash with status 1, has the error %s',
  ([code, error]) => {
    const readingOf = (exit) => ({
      crash: crashIn({
        phases: [],
        faults: [],
        processes: [{ name: 'api', kind: 'container', exits: [{ time: 1, ...exit }] }],
      }),
    })
    const readings = [
      readingOf({ code, excerpt: '' }),
      readingOf({ code: 1, error: 'Error: gone', excerpt: 'Error: gone' }),
    ]
    expect(crashFinding.detect(readings[0], { readings }).error).toBe(error)
  },
)

describe('`known`', () => {
  const ERRORS = { down: 'Error: connect ECONNREFUSED 127.0.0.1:40123', reset: 'TypeError: job 7f3a has no price' }
  const exit = ({ fault }) => ERRORS[fault] && { code: 1, output: ERRORS[fault] }
  const crash = (more) => ({ dependency: 'db', finding: 'crash', ...more })

  test.for([
    [[], [false, false]],
    [[crash()], [true, false]],
    [
      [crash(), crash()],
      [true, true],
    ],
    [[crash({ error: 'TypeError: job * has no price' })], [false, true]],
    [
      [crash(), crash({ error: 'a broken connection' })],
      [true, true],
    ],
    [[crash({ error: 'ECONNRESET' })], [true, false]],
    [[crash({ trial: 'reset' })], [false, true]],
  ])('%j covers %j of two crashes', async ([known, covered]) => {
    const { findings } = (await scanOf(['db/down', 'db/reset'], { exit, scan: { known } })).scan
    const isKnown = (error) => findings.find((one) => one.error === error).known
    expect(['a broken connection', 'TypeError: job * has no price'].map(isKnown)).toEqual(covered)
  })

  test.for([
    [{ trial: 'hang' }, 'db is down → /checkout had'],
    [{ route: 'GET /cart' }, 'db hangs → /checkout had'],
    [{ route: 'GET /check*' }, 'No new finding'],
  ])('narrowed to %j leaves: %s', async ([narrowing, reason]) => {
    const known = [{ dependency: 'db', finding: 'hang', ...narrowing }]
    const service = ({ on }) => (on ? { held: true } : 10)
    expect((await scanOf(['db/hang', 'db/down'], { service, scan: { known } })).reason).toContain(reason)
  })
})
