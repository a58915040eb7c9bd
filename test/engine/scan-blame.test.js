// What a scan must not blame on the service, and which trial it blames for the rest.
import { describe, expect, test } from 'vitest'
import { FORMATS } from '../report/reading.js'
import { experiment, result } from '../report/results.js'
import { probe, simulateScan } from './scan-simulation.js'

const HELD = { held: true }
const ONCE = ['slow', 'hang', 'down', 'reset']
const careful = ({ fault }) => ({ slow: 210, hang: { latency: 2000, outcome: '503' }, down: '503' })[fault] ?? 10
const cellsOf = ({ trials }) => Object.fromEntries(trials.map(({ trial, outcome }) => [trial, outcome]))

/** A service with so many workers, for each of which a request takes as long as `work` says. */
function withWorkers(count, work) {
  let [free, starts] = []
  return (at, name) => {
    if (at.starts !== starts) [free, starts] = [Array(count).fill(0), at.starts]
    const given = work(at, name)
    const { latency = 10, ...rest } = { number: { latency: given }, string: { outcome: given } }[typeof given] ?? given
    free.sort((a, b) => a - b)
    free[0] = Math.max(free[0], at.time) + latency
    return { latency: free[0] - at.time, ...rest }
  }
}

describe('on a machine that gets busier in each of two tries', () => {
  function everBusier() {
    let busy = 1
    return (at) => {
      if (at.trial === 'reset') busy = 8 ** Math.min(at.nth, 2)
      return at.fault ? careful(at) : 25 * busy
    }
  }
  const shedding = (work) => (at) => [work(at), '502'][Number(at.trial === 'reset' && at.nth < 3)]

  test.for([
    ['falls behind', (work) => withWorkers(1, work)],
    ['sheds all its load', shedding],
  ])('a service that %s is not blamed', async ([, serve]) => {
    const { verdict, found, db } = await simulateScan({ service: serve(everBusier()) })
    expect([verdict, found, cellsOf(db).reset]).toEqual(['passed', [], 'recovers'])
  })

  test('a service that is slow again and again by itself, from after its baseline on, is not blamed', async () => {
    const service = (at) => (at.fault ? careful(at) : at.age > 6000 && at.age % 4000 < 2500 ? 2000 : 10)
    expect(await simulateScan({ service, scan: { trials: ['db/down'] } })).toMatchObject({
      verdict: 'passed',
      made: ['down', 'down'],
    })
  })

  test('a service that a fault leaves slow is blamed', async () => {
    const service = (at) => (at.fault ? careful(at) : at.trial ? 2000 : 10)
    expect((await simulateScan({ service, scan: { trials: ['db/down'] } })).found).toEqual(['no_recovery'])
  })

  test('a service that never gets well is still blamed', async () => {
    const work = everBusier()
    const service = withWorkers(1, (at) => [work(at), '500'][Number(at.trial === 'reset')])
    expect(await simulateScan({ service })).toMatchObject({ verdict: 'failed', found: ['no_recovery'] })
  })
})

describe('the rate', () => {
  const page = ({ fault }) => ({ slow: 1400, hang: { latency: 400, outcome: '503' }, down: '503' })[fault] ?? 200

  test.for([
    [1, 2.5],
    [2, 5],
    [100, 10],
  ])('for %i workers and 200 ms a page is %d a second, and no queue is in the round trips', async ([workers, rate]) => {
    const scan = await simulateScan({ service: withWorkers(workers, page), exchanges: () => 12 })
    expect(scan).toMatchObject({ verdict: 'passed', rate, db: { round_trips: { checkout: 12 } } })
  })

  test('is kept if the file gives it', async () => {
    const probes = [{ ...probe('checkout'), rate: 4 }]
    expect(await simulateScan({ service: withWorkers(1, page), probes })).toMatchObject({ verdict: 'passed', rate: 4 })
  })

  test.for([2000, 4000, 6000])('makes no hang of a queue behind a timeout of %i ms', async (latency) => {
    const service = withWorkers(1, (at) => (at.fault === 'hang' ? { latency, outcome: '503' } : careful(at)))
    const { verdict, made, db, onFor } = await simulateScan({ service })
    expect([verdict, made]).toEqual(['passed', [...ONCE, 'hang']])
    expect(onFor).toBeLessThan(45_000)
    expect(db.gives_up_after).toBeCloseTo(latency, -2)
  })

  test('shows a wrong answer in the two slow requests that follow a queue', async () => {
    const answer = (at) => (at.fault === 'hang' ? { latency: 4000, json: [] } : { latency: 10, json: ['ann'] })
    const { found } = await simulateScan({ service: withWorkers(1, answer), scan: { trials: ['db/hang'] } })
    expect(found).toEqual(['wrong_answer'])
  })

  test.for([
    ['a storm', ({ nth }) => (nth === 1 ? 120 : 12), ['retry_storm']],
    ['a backlog', ({ nth }) => (nth === 1 ? 120 : 1), []],
    ['a loop of its own', () => 12, []],
  ])('tells %s in a service that a fault makes too slow for it', async ([, rate, found]) => {
    const service = withWorkers(1, (at) => (at.fault ? { latency: 1000, outcome: '503' } : 10))
    const calls = (at) => (at.fault ? rate(at) : 10)
    expect(await simulateScan({ service, calls, scan: { trials: ['db/down'] } })).toMatchObject({ found, warnings: [] })
  })

  test('makes no hang of a queue that is not served in order', async () => {
    let [free, turn] = [0, 0]
    const service = (at) => {
      if (at.fault !== 'hang') return careful(at)
      // While it is busy, every other request finds the listener's backlog full, and is sent again much later.
      if (at.time < free) return turn++ % 2 ? 60_000 : { latency: 4000, outcome: '503' }
      free = at.time + 4000
      return { latency: 4000, outcome: '503' }
    }
    expect(await simulateScan({ service })).toMatchObject({ verdict: 'passed', made: [...ONCE, 'hang'] })
  })

  test('drops when the machine has become too busy for the service to work its backlog off', async () => {
    let isBusy = false
    const service = withWorkers(1, (at) => {
      isBusy ||= at.trial === 'down'
      return at.fault || !isBusy ? page(at) : 480
    })
    const { verdict, found, rate } = await simulateScan({ service })
    expect([verdict, found, rate]).toEqual(['passed', [], 0.52])
  })

  describe('on a machine with no core to spare', () => {
    const given = { usage: () => ({ idle: 0 }), scan: { trials: ['db/reset'] } }
    const failsAfter = (isStuck) => (at) => (at.trial === 'reset' && isStuck(at) ? '503' : 10)

    test('a service whose own timeouts ran out once has recovered', async () => {
      const scan = await simulateScan({ ...given, service: failsAfter(({ nth }) => nth === 1) })
      expect(scan).toMatchObject({ verdict: 'passed', found: [], made: ['reset', 'reset'] })
    })

    test('one that fails after each try has not', async () => {
      const scan = await simulateScan({ ...given, service: failsAfter(() => true) })
      expect(scan).toMatchObject({ found: ['no_recovery'], made: ['reset', 'reset'] })
    })

    test('one that has stopped asking needs no second try', async () => {
      const traffic = ({ trial, fault }) => !trial || fault
      const scan = await simulateScan({ ...given, traffic, service: failsAfter(() => true) })
      expect(scan).toMatchObject({ found: ['no_recovery'], made: ['reset'] })
    })
  })

  /** So many requests in each window. */
  function limited(most, window) {
    let [count, since] = [0, 0]
    return (at) => {
      if (at.time - since >= window) [count, since] = [0, at.time]
      return ++count > most ? '429' : careful(at)
    }
  }

  test.for([
    [100, 60_000],
    [5, 1000],
  ])('drops below a limit of %i in %i ms', async ([most, window]) => {
    const { verdict, rate, db } = await simulateScan({ service: limited(most, window) })
    expect([verdict, db.required_by]).toEqual(['passed', ['checkout']])
    expect(rate).toBeLessThan((1000 * most) / window)
  })

  test('that no waiting brings within the limit gives no finding, and says 429', async () => {
    expect(await simulateScan({ service: limited(100, 900_000) })).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('429'),
      found: [],
    })
  })

  test('stays when 429 is how the service sheds load under a fault', async () => {
    const service = (at) => (at.fault === 'down' ? '429' : careful(at))
    expect(await simulateScan({ service })).toMatchObject({ verdict: 'passed', rate: 10, made: ONCE })
  })
})

describe('round trips', () => {
  test('are no more than the relay counted, however slow a busy machine makes them', async () => {
    const service = (at) => (at.fault === 'slow' ? 5900 : careful(at))
    const { db } = await simulateScan({ service, exchanges: () => 36 })
    expect(db).toMatchObject({ round_trips: { checkout: 36 }, calls: { checkout: 36 } })
  })

  test('are no fewer when the machine was busier before the delay', async () => {
    const service = (at) => (at.fault === 'slow' ? 900 : at.trial ? careful(at) : 260)
    const { db } = await simulateScan({ service, exchanges: () => 8 })
    expect(db.round_trips).toEqual({ checkout: 8 })
  })

  test('count calls side by side once', async () => {
    const { db } = await simulateScan({ service: careful, exchanges: () => 7, roundTrips: () => 2 })
    expect(db).toMatchObject({ round_trips: { checkout: 2 }, calls: { checkout: 7 } })
  })

  test("leave out a worker's calls while a slow request does something else", async () => {
    const service = (at) => (at.fault === 'slow' ? 1100 : at.fault ? careful(at) : 1000)
    const { db } = await simulateScan({ service, exchanges: () => 11 })
    expect(db.round_trips).toEqual({ checkout: 1 })
  })
})

test('a delay alone does not show how the service recovers', async () => {
  const { db } = await simulateScan({ service: careful, refused: ['hang', 'down', 'reset'] })
  expect([cellsOf(db).slow, db.recovery_time]).toEqual(['+200ms', undefined])
})

test('the time in which it recovers does not include working off our own hung requests', async () => {
  const service = ({ fault, trial, into }) =>
    fault === 'hang' ? HELD : trial === 'hang' && into < 18_000 ? 3000 : careful({ fault })
  const { found, db } = await simulateScan({ service })
  expect([found, db.recovery_time]).toEqual([['hang'], 0])
})

test('a hang that a delay shows too is reported under the trial that hangs', async () => {
  const service = ({ fault }) => (['slow', 'hang'].includes(fault) ? HELD : 10)
  expect((await simulateScan({ service })).scan.findings).toMatchObject([{ finding: 'hang', trial: 'hang' }])
})

test('a route that sends the dependency nothing, and queues behind one that hangs, is spillover and needs nothing', async () => {
  const service = (at, name) => (at.fault === 'hang' ? HELD : name === 'about' ? 10 : careful(at))
  const exchanges = (_, name) => (name === 'about' ? 0 : 2)
  const { found, db } = await simulateScan({ service, exchanges, probes: [probe('order'), probe('about')] })
  expect([found, db.required_by, db.round_trips]).toEqual([['hang', 'spillover'], ['order'], { order: 2 }])
})

describe('a 200 that is far smaller while the dependency is away', () => {
  const page = (small) => (at) => ({
    latency: { slow: 210, hang: 2000 }[at.fault] ?? 10,
    size: ['hang', 'down'].includes(at.fault) ? small : 5400,
  })

  test('is a wrong answer, and does not make it optional', async () => {
    const { verdict, reason, scan, db } = await simulateScan({ service: page(640) })
    expect([verdict, reason, db.optional]).toEqual(['passed', 'No error in 4 trials on db; 1 warning.', false])
    const shown = FORMATS.terminal(result([experiment({ verdict, reason, scan, criteria: [] })]))
    expect(shown).toMatch(/! db +hang, down: wrong_answer/)
    expect(shown).toContain('/checkout answered 2xx, but its body shrank from 5400 to 640 bytes')
  })

  test.for([
    ['the dependency is listed as optional', { service: page(640), scan: { optional: ['db'] } }],
    ['it lacks only a part', { service: page(3000) }],
    [
      'it is small now and then anyway',
      { service: (at) => ({ ...page()(at), size: at.time % 1000 < 200 ? 9 : 5400 }) },
    ],
  ])('is fine if %s', async ([, behaviour]) => {
    const { warnings, db } = await simulateScan(behaviour)
    expect([warnings, db.optional, cellsOf(db).down]).toEqual([[], true, 'no effect'])
  })
})

describe('a dependency behind a cache', () => {
  /** The cache is filled again when it is so old, and `refill` says how a request fares that has to do that. */
  function cached(lifetime, refill) {
    let filled = 0
    const isStale = ({ time }) => time - filled > lifetime
    const service = (at) => {
      if (!isStale(at)) return 10
      if (!['hang', 'down'].includes(at.fault)) filled = at.time
      return refill(at)
    }
    return { service, traffic: isStale }
  }

  test.for([12_000, 30_000, 55_000])('of %i ms is hung from its next use on', async (lifetime) => {
    const { found, db } = await simulateScan(cached(lifetime, (at) => (at.fault === 'hang' ? HELD : careful(at))))
    expect([found, db.optional, db.required_by]).toEqual([['hang'], false, ['checkout']])
  })

  test('is optional once the service has been seen to do without it', async () => {
    const { verdict, db } = await simulateScan(cached(30_000, ({ fault }) => (fault === 'hang' ? 500 : 10)))
    expect([verdict, db.optional]).toEqual(['passed', true])
  })

  test('is not optional if the policy ended the outage before its next use', async () => {
    const { service, traffic } = cached(55_000, (at) => (at.fault === 'hang' ? 500 : careful(at)))
    const reconnecting = (at) => traffic(at) || at.fault === 'down'
    const { made, db } = await simulateScan({ service, traffic: reconnecting, longestOutage: 12_000 })
    expect([made.at(-1), db.required_by, db.optional]).toEqual(['down', [], false])
  })

  test('that is never filled again is not optional, though its idle connection was broken', async () => {
    const { db, took } = await simulateScan({ service: () => 10, traffic: ({ fault }) => fault === 'down' })
    expect([db.used, db.optional]).toEqual([false, false])
    expect(cellsOf(db)).toMatchObject({ hang: 'no traffic' })
    expect(took).toBeLessThan(100_000)
  })
})

test('in a sandbox, a dependency that is first dialled after 28 s is tested', async () => {
  const subjects = ({ time }) => (time > 28_000 ? ['db'] : [])
  expect(await simulateScan({ service: careful, subjects, isSandboxed: true })).toMatchObject({
    verdict: 'passed',
    made: ONCE,
  })
})

describe('a crash', () => {
  /** The service crashes so long after the fault of that trial began, whatever comes in between. */
  function crashing(trial, delay) {
    let [due, starts] = [Infinity]
    return (at) => {
      if (at.starts !== starts) [due, starts] = [Infinity, at.starts]
      if (at.fault === trial) due = Math.min(due, at.time + delay)
      return at.time > due && { code: 1, output: 'Error: the query timed out' }
    }
  }

  test.for([
    ['hang', 11_000],
    ['down', 12_500],
    ['reset', 5000],
  ])('that %s sets off %i ms later belongs to that trial', async ([trial, delay]) => {
    const { verdict, db } = await simulateScan({ service: careful, exit: crashing(trial, delay) })
    const crashed = db.trials.filter(({ findings }) => findings).map(({ trial }) => trial)
    expect([verdict, crashed, db.trials.every(({ tested }) => tested)]).toEqual(['failed', [trial], true])
  })

  test('in the last trial does not hide a dependency that was dialled meanwhile', async () => {
    let isDialled = false
    const exit = ({ dependency, fault }) => {
      if (dependency !== 'db' || fault !== 'reset') return false
      isDialled = true
      return { code: 1, output: 'Error: read ECONNRESET' }
    }
    const { made } = await simulateScan({
      service: careful,
      exit,
      subjects: () => (isDialled ? ['db', 'mail'] : ['db']),
    })
    expect(made).toEqual([...ONCE, ...ONCE.map((trial) => `mail ${trial}`)])
  })

  test('that comes as the fault begins needs no second try', async () => {
    expect((await simulateScan({ service: careful, exit: crashing('down', 0) })).made).toEqual(ONCE)
  })

  test('that comes well into a trial, and again on a new start, is that trial’s', async () => {
    const { made, db } = await simulateScan({ service: careful, exit: crashing('down', 3000) })
    expect([made, cellsOf(db).down]).toEqual([['slow', 'hang', 'down', 'down', 'reset'], 'crash'])
  })
})

test('a worker that never reconnects to its broker is not blamed on the next dependency', async () => {
  let deafSince
  const service = (at) => {
    if (at.dependency === 'broker' && at.fault === 'down') deafSince = at.starts
    return careful(at)
  }
  const verify = ({ starts, time }) => {
    const lost = starts === deafSince ? 5 : 0
    return { acknowledged: 5, read: 5, times: [time], lost, doubled: 0, changed: 0, unanswered: 0, examples: [] }
  }
  const { scan } = await simulateScan({ service, verify, subjects: () => ['broker', 'db'] })
  expect(scan.findings).toMatchObject([{ finding: 'bad_write', dependency: 'broker', trial: 'down' }])
})

describe('what was seen once', () => {
  /** One request hangs in the first `down`. */
  function hangsOnce(otherwise) {
    let hung = 0
    return (at) => (at.fault === 'down' && hung++ === 0 ? 60_000 : otherwise(at))
  }

  test('is not established by the same finding in another trial', async () => {
    const { made, db } = await simulateScan({ service: hangsOnce((at) => (at.fault === 'hang' ? HELD : careful(at))) })
    expect([made, cellsOf(db)]).toMatchObject([ONCE, { hang: 'hang', down: 'hang, seen once' }])
  })

  test.for([
    ['seen once', 'db is down', { service: hangsOnce(careful) }],
    ['refused', 'db hangs', { service: careful, refused: ['hang'] }],
  ])('or %s neither takes a finding out of `known` nor passes in JUnit', async ([, name, behaviour]) => {
    const { warnings, ...scanned } = await simulateScan({
      ...behaviour,
      scan: { known: [{ dependency: 'db', finding: 'hang' }] },
    })
    expect(warnings.join()).not.toContain('Take it out')
    const { verdict, reason, scan } = scanned
    const xml = FORMATS.junit(result([experiment({ verdict, reason, scan, criteria: [] })]))
    expect(xml).toMatch(new RegExp(`name="${name}"[^>]*><skipped`))
  })
})

test('a pass names the dependency on another machine that it did not test', async () => {
  const scan = await simulateScan({ service: careful, subjects: () => ['db', 'stripe'], remote: ['stripe'] })
  expect([scan.verdict, scan.reason]).toEqual(['passed', expect.stringContaining('on another machine: stripe')])
})

test('a WebSocket gets no 503, which it would never ask for', async () => {
  expect(await simulateScan({ service: careful, calls: () => 0, isUpgraded: true })).toMatchObject({
    verdict: 'passed',
    made: ONCE,
  })
})

describe('a service that asks for a login after a trial', () => {
  test.for(['401', '403', '302 to /login'])('is not blamed if a new start answers %s too', async (outcome) => {
    let hasExpired = false
    const service = ({ fault }) => {
      hasExpired ||= fault === 'down'
      return hasExpired ? outcome : ({ slow: 210, hang: 2000 }[fault] ?? 10)
    }
    const { verdict, reason, found } = await simulateScan({ service, scan: { optional: ['db'] } })
    expect([verdict, found]).toEqual(['inconclusive', []])
    expect(reason).toMatch(/^The scan could not go on after "db is down"\. /)
    expect(reason).not.toContain('Nothing was injected')
  })

  test('does not recover if a new start mends that, twice', async () => {
    const service = ({ trial, fault }) => (trial === 'down' ? '401' : ({ slow: 210, hang: 2000 }[fault] ?? 10))
    expect((await simulateScan({ service })).found).toEqual(['no_recovery', 'wrong_status'])
  })
})

test('a probe that noise slowed under the hang alone has not waited for the dependency', async () => {
  const { db } = await simulateScan({ service: ({ fault }) => ({ hang: 60, down: '503' })[fault] ?? 10 })
  expect([db.required_by, db.gives_up_after]).toEqual([['checkout'], undefined])
})

describe('a request that outlasts the patience under the delay', () => {
  const service = (at) => (at.fault === 'slow' ? 12_300 : careful(at))

  test('has not hung if its round trips explain that', async () => {
    const { verdict, db, warnings } = await simulateScan({ service, exchanges: () => 122 })
    expect([verdict, cellsOf(db).slow, db.round_trips]).toEqual(['passed', 'takes over 10s', { checkout: 122 }])
    expect(warnings).toEqual([
      expect.stringContaining('/checkout took over 10s, since it waits for at least 122 round'),
    ])
  })

  test('has hung if they do not', async () => {
    expect(await simulateScan({ service, exchanges: () => 20 })).toMatchObject({ found: ['hang'], warnings: [] })
  })
})

describe('a dependency that the service stops asking', () => {
  test('after the hang gets its other trials on a new start', async () => {
    let givenUpIn
    const traffic = ({ trial, fault, starts }) => {
      if (trial === 'hang' && !fault) givenUpIn = starts
      return givenUpIn !== starts
    }
    const service = (at) => (traffic(at) && at.fault !== 'down' ? ({ slow: 210, hang: 2000 }[at.fault] ?? 10) : 10)
    const scan = await simulateScan({ service, traffic })
    expect(scan).toMatchObject({
      verdict: 'passed',
      made: [...ONCE, 'down', 'reset'],
      starts: 3,
      db: { optional: true },
    })
  })

  test('under one fault, on a new start too, is inconclusive', async () => {
    const scan = await simulateScan({ service: careful, traffic: ({ fault }) => fault !== 'down' })
    expect(scan).toMatchObject({ verdict: 'inconclusive', made: [...ONCE, 'down'] })
  })
})

test('a reset is made again on a new start if the client had given the dependency up, and not if it merely keeps no connection', async () => {
  const service = ({ fault }) => ({ slow: 210, hang: { latency: 2000, outcome: '503' } })[fault] ?? 10
  const hasGivenUp = ({ starts, trial, into }) =>
    starts === 1 && (trial === 'reset' || (trial === 'down' && into > 1000))
  const exit = ({ fault, starts }) => fault === 'reset' && starts > 1 && { code: 1 }
  expect((await simulateScan({ service, exit, traffic: (at) => !hasGivenUp(at) })).found).toEqual(['crash'])
  expect((await simulateScan({ service, exit, traffic: ({ fault }) => fault !== 'reset' })).starts).toBe(1)
})

test('an outage begins between two requests, so that it breaks an idle connection however busy the service is', async () => {
  let busyUntil = 0
  let wasIdle
  const service = ({ time, fault, into }) => {
    if (fault === 'down') wasIdle ??= time - into >= busyUntil
    busyUntil = time + 150
    return 150
  }
  await simulateScan({ service, probes: [{ ...probe('checkout'), rate: 10 }], scan: { trials: 'db/down' } })
  expect(wasIdle).toBe(true)
})
