// The rules for trials side by side, on simulated copies.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { timeFor } from '../../src/scan/schedule.js'
import { probe, simulateScan } from './scan-simulation.js'

const HELD = { held: true }
const GB = 2 ** 30
const FOUR = { subjects: () => ['a', 'b', 'c', 'db'] }
const TWO = { subjects: () => ['cache', 'db'] }

const careful =
  (bugs = () => undefined) =>
  (at, name) =>
    bugs(at, name) ?? { slow: 110, hang: { latency: 800, outcome: '503' }, down: '503', error: '503' }[at.fault] ?? 10
const withCopies = (given) => simulateScan({ service: careful(), hasCopies: true, isSandboxed: true, ...given })
const shown = ({ verdict, scan, warnings }) => ({
  verdict,
  warnings,
  findings: scan.findings.map(({ message }) => message),
  table: scan.dependencies.map(({ trials, required_by }) => [trials, required_by]),
})

/** Scans it both ways, and gives the scan with copies. */
async function expectAsAlone(given) {
  const [together, alone] = [
    await withCopies(given),
    await withCopies({ ...given, scan: { ...given.scan, copies: 1 } }),
  ]
  expect(shown(together)).toEqual(shown(alone))
  expect([together.stillRunning, alone.copies, alone.whyFewer]).toEqual([0, 1, ''])
  return { ...together, tookAlone: alone.took }
}

test('four dependencies take the 30 s of the watch, and the first start gets no fault', async () => {
  const { verdict, took, tookAlone, made, madeAlone, starts, whyFewer } = await expectAsAlone(FOUR)
  expect([verdict, made.length, madeAlone, starts, whyFewer]).toEqual(['passed', 16, [], 1, ''])
  expect(took).toBeLessThan(31_000)
  expect(tookAlone / took).toBeGreaterThan(2.5)
})

const onDb = (at, trial) => at.dependency === 'db' && at.trial === trial

test.for([
  ['hang', { service: careful((at) => (onDb(at, 'hang') && at.fault ? HELD : undefined)) }, []],
  ['crash', { exit: (at) => (onDb(at, 'down') || onDb(at, 'reset')) && { code: 1 } }, []],
  ['crash', { exit: (at) => onDb(at, 'down') && at.into > 2000 && { code: 1 } }, ['down']],
  ['no_recovery', { service: careful((at) => (onDb(at, 'down') || onDb(at, 'reset') ? '500' : undefined)) }, ['down']],
  ['retry_storm', { calls: (at) => (onDb(at, 'error') && at.fault ? 80 : 10), subjects: () => ['db'] }, ['error']],
  ['now_required', { scan: { optional: ['db'] } }, []],
  [
    'spillover',
    {
      probes: [probe('checkout'), probe('products')],
      service: careful((at, name) => (name === 'products' ? (onDb(at, 'hang') && at.fault ? HELD : 10) : undefined)),
    },
    [],
  ],
])('%s is found as it is alone', async ([finding, given, again]) => {
  const { found, madeAlone, copies } = await expectAsAlone({ ...TWO, ...given })
  expect([found, madeAlone, copies > 1]).toEqual([[finding], again, true])
})

test('a crash that comes long after its trial is blamed on that trial', async () => {
  const exit = (at) => onDb(at, 'reset') && at.since > 5000 && { code: 1 }
  const { scan } = await withCopies({ ...TWO, exit })
  expect(scan.findings).toMatchObject([{ finding: 'crash', dependency: 'db', trial: 'reset' }])
})

test.for([
  ['is killed', { exit: (at) => at.copy > 0 && at.fault === 'down' && at.into > 2000 && { code: 137 } }],
  [
    'cannot write',
    { exit: (at) => at.copy > 0 && at.fault === 'down' && { code: 1, output: 'Error: EROFS: read-only file system' } },
  ],
  ['does not recover', { service: careful((at) => (at.copy > 0 && at.trial === 'reset' ? '500' : undefined)) }],
])('it is no finding that a copy %s, if the first start does not', async ([, given]) => {
  const { verdict, found, warnings } = await withCopies({ ...TWO, ...given })
  expect([verdict, found, warnings[0]]).toEqual(['passed', [], expect.stringContaining('not confirmed')])
})

test('a copy that fails again after it came back has its trials made again', async () => {
  const service = careful((at) => (onDb(at, 'reset') && at.since > 5000 ? '500' : undefined))
  expect((await withCopies({ subjects: () => ['db'], service, scan: { copies: 4 } })).madeAlone).toEqual(['reset'])
})

describe('the first start suffers', () => {
  const isLocked = ({ others }) => others.some((other) => onDb(other, 'hang') && other.fault)

  test('behind a row lock, and the other dependency is not blamed', async () => {
    const { verdict, whyFewer } = await expectAsAlone({
      ...TWO,
      service: careful((at) => (isLocked(at) ? 60_000 : undefined)),
    })
    expect([verdict, whyFewer]).toEqual([
      'passed',
      expect.stringMatching(/alone, since the copy without a fault suffered from the others: checkout waited/),
    ])
  })

  test('on a busy machine, and half as many copies do', async () => {
    const isCrowded = ({ others }) => others.filter(({ fault }) => fault).length > 4
    const service = careful((at) => (isCrowded(at) ? 2000 : undefined))
    const usage = ({ time, others }) => (others.length > 4 ? { idle: 0 } : { idle: 2 * time })
    const { verdict, copies, madeAlone, whyFewer } = await withCopies({ ...FOUR, service, usage, scan: { copies: 8 } })
    expect([verdict, copies, madeAlone, whyFewer]).toEqual([
      'passed',
      4,
      [],
      expect.stringContaining('no more than 4 copies'),
    ])
  })

  test('on a busy machine twice, and the report gives only the last limit', async () => {
    const service = careful(({ others }) => (others.length > 2 ? 1000 : undefined))
    const { whyFewer } = await withCopies({ ...FOUR, service, usage: () => ({ idle: 0 }), scan: { copies: 8 } })
    expect(whyFewer.match(/no more than \d/g)).toEqual(['no more than 2'])
  })

  test('beside any copy, and the report gives no limit that was never kept', async () => {
    const service = careful(({ others }) => (others.length > 0 ? 1000 : undefined))
    const { whyFewer } = await withCopies({ ...FOUR, service, usage: () => ({ idle: 0 }), scan: { copies: 8 } })
    expect(whyFewer).toMatch(/^The trials were made alone, since/)
  })

  test('on a busy machine before any trial, and that is not put down to a dependency', async () => {
    const service = careful(({ others }) => (others.length > 4 ? 1000 : undefined))
    const usage = ({ time, others }) => ({ idle: others.length > 4 ? 0 : 2 * time })
    const messages = ({ sent, copy, others }) => (copy > 0 && others.length > 4 ? sent / 2 : sent)
    const { copies, whyFewer } = await withCopies({ ...FOUR, service, usage, messages, scan: { copies: 8 } })
    expect([copies, whyFewer]).toEqual([
      4,
      expect.stringMatching(/^There were no more than 4 copies, since .* on a busy machine/),
    ])
  })

  test('a little, and a probe that is slowed as little is not taken to use the dependency', async () => {
    const isNoisy = ({ others }) => others.some(({ fault }) => fault === 'hang')
    const service = careful((at, name) => (name === 'products' || !at.fault ? (isNoisy(at) ? 70 : 10) : undefined))
    await expectAsAlone({ ...TWO, probes: [probe('checkout'), probe('products')], service })
  })

  test('a rate limit that they share, and goes on at its own rate when that has lifted', async () => {
    const sent = new Map()
    const service = careful(({ time }) => {
      if (time < 100) sent.clear()
      const minute = Math.floor(time / 60_000)
      sent.set(minute, (sent.get(minute) ?? 0) + 1)
      return sent.get(minute) > 700 ? '429' : undefined
    })
    const { rate, whyFewer } = await expectAsAlone({ ...FOUR, service })
    expect([rate, whyFewer]).toEqual([10, expect.stringContaining("met the service's rate limit")])
  })

  test('a crash, as when a newcomer takes its place, and is started again', async () => {
    const exit = ({ copy, others }) => copy === 0 && others.length > 0 && { code: 1 }
    expect(await withCopies({ ...TWO, exit })).toMatchObject({ verdict: 'passed', starts: 2, copies: 1, warnings: [] })
  })
})

test.for([
  ['each start takes 30s of CPU', { subjects: () => ['db'], usage: () => ({ cpu: 30_000 }) }, 1],
  ['each needs 2GB of memory', { usage: () => ({ memory: 2 * GB }) }, 1],
  ['no more than 3 copies, since each needs 1GB', { usage: () => ({ memory: GB }), scan: { copies: 10 } }, 3],
  ['no more than 4 copies, since each holds 10 connections', { subject: { kind: 'postgres' }, open: () => 10 }, 4],
  ['they came to hold', { subject: { kind: 'postgres' }, open: ({ fault }) => (fault === 'hang' ? 40 : 1) }, undefined],
  [
    'no more than 7 copies, since each takes 0.05 of a core, and the machine is busy',
    { usage: ({ time }) => ({ cpu: 0.03 * time, idle: 0 }) },
    7,
  ],
  ['each takes 1.02 of a core', { usage: ({ time }) => ({ cpu: time }) }, 1],
  ['a copy could not start beside the others: api', { exit: ({ copy }) => copy > 0 && { code: 1 } }, 1],
  [
    'a copy could not start beside the others: The service was not ready',
    { service: careful(({ copy }) => (copy > 0 ? '503' : undefined)) },
    1,
  ],
  ['max_duration of 2m leaves no time', { mostFaultTime: 120_000 }, 1],
])('the report says "%s"', async ([why, given, copies]) => {
  expect(await withCopies({ ...FOUR, ...given })).toMatchObject({
    verdict: 'passed',
    warnings: [],
    whyFewer: expect.stringContaining(why),
    ...(copies && { copies }),
  })
})

const sentBy = (others) => others.reduce((sum, { sent }) => sum + sent, 0)

test.for([
  ['as a worker is at a queue', ({ sent, others }) => sent + sentBy(others) / 4, 'Some'],
  ['as a leader does', ({ sent, copy, time }) => sent + (copy === 0 ? time / 250 : 0)],
  ['as behind a shared cache', ({ sent, copy }) => (copy === 0 ? sent : 0)],
  ['the little traffic that there is', () => 0, 'Some'],
])('the trials on a dependency are made alone: %s', async ([why, ofDb, which = 'The']) => {
  const messages = (at, id) => (id === 'db' ? ofDb(at) : at.sent)
  const { madeAlone, whyFewer } = await expectAsAlone({ ...TWO, messages })
  expect([madeAlone, whyFewer]).toEqual([
    ['slow', 'hang', 'down', ...(which === 'The' ? ['reset'] : [])],
    expect.stringMatching(`^${which} trials on db were made alone, since .*${why}`),
  ])
})

test('a trial whose fault met no traffic in its copy is made again alone', async () => {
  const traffic = (at) => !(at.copy > 0 && onDb(at, 'down'))
  expect((await expectAsAlone({ ...TWO, traffic })).madeAlone).toEqual(['down'])
})

test('a dependency that is dialled only under a fault is found and tested', async () => {
  const hasFailed = new Set()
  const service = careful((at) => void (onDb(at, 'down') && hasFailed.add(at.copy)))
  const { scan } = await withCopies({
    service,
    subjects: ({ copy }) => (hasFailed.has(copy) ? ['db', 'spare'] : ['db']),
  })
  expect(
    scan.dependencies.map(({ name, trials }) => [
      name,
      trials.every(({ tested, not_made }) => tested || not_made !== undefined),
    ]),
  ).toEqual([
    ['db', true],
    ['spare', true],
  ])
})

test('copies use no more than half of max_duration, and count in full', async () => {
  const { verdict, onFor, copies } = await withCopies({ ...FOUR, mostFaultTime: 500_000 })
  expect([verdict, copies > 1]).toEqual(['passed', true])
  expect(onFor).toBeGreaterThan(4 * 12_000)
})

test('the time left is told each second, and is near the truth', async () => {
  const { events, took } = await withCopies({ ...FOUR, isSandboxed: false })
  const told = events.filter(({ type }) => type === 'trials')
  expect([told[0].done, told.at(-1).done, told[0].total]).toEqual([0, 16, 16])
  const first = told.findIndex(({ table }) => table.dependencies[0].trials[0].outcome === 'running')
  expect(Math.abs(told[first].left - (took - 1000 * first))).toBeLessThan(6000)
})

test('copies take no longer than a fair share of the trials, and one more', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 60 })
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 32 }), (all, copies) => {
      const [longest, share] = [Math.max(...all), all.reduce((sum, one) => sum + one) / copies]
      expect(timeFor(all, copies)).toBeGreaterThanOrEqual(Math.max(longest, share))
      expect(timeFor(all, copies)).toBeLessThanOrEqual(longest + share)
    }),
    { seed: 1 },
  )
})
