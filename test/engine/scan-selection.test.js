// Which trials a scan makes, what repeats a finding, and how shards come together.
import { describe, expect, test } from 'vitest'
import { commandFor, guardFor } from '../../src/engine/scan/repeat.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { mergeScan } from '../../src/scan/merge.js'
import { load } from '../config/loading.js'
import { experiment } from '../report/results.js'
import { probe, simulateScan } from './scan-simulation.js'

const HELD = { held: true }
const TWO = { subjects: () => ['cache', 'db'], isSandboxed: true }

const careful =
  (bugs = () => undefined) =>
  (at, name) =>
    bugs(at, name) ?? { slow: 110, hang: { latency: 800, outcome: '503' }, down: '503', error: '503' }[at.fault] ?? 10
const scanWith = (scan, given) => simulateScan({ service: careful(), ...TWO, ...given, scan })

test.for([
  [{ trials: 'db/hang' }, ['hang']],
  [{ trials: ['DB/*o*'], skip: ['boot', 'outage', 'half_open'] }, ['slow', 'down']],
  [{ trials: ['reset', 'c*/h*g'] }, ['cache hang', 'cache reset', 'reset']],
  [{ trials: ['/run/db.sock/down'] }, ['cache down', 'down']],
  [{ skip: ['cache/*', 'slow'] }, ['hang', 'down', 'reset']],
  [{ trials: ['db/re*'], skip: ['*/restart'] }, ['reset']],
])('%j makes %j', async ([scan, made]) => {
  expect(await scanWith(scan, { subject: { aliases: ['/run/db.sock'] } })).toMatchObject({
    verdict: 'passed',
    warnings: [],
    made,
  })
})

test('one trial takes its own length and under 8 s, and claims nothing that it did not test', async () => {
  const { took, onFor, reason, db, warnings } = await scanWith(
    { trials: ['db/down'], optional: ['late'] },
    { service: () => 10 },
  )
  expect([reason, db.optional, db.used]).toEqual(['No finding in 1 trial on db.', false, undefined])
  expect(warnings).toEqual([])
  expect(took - onFor).toBeLessThan(7500)
})

test('a trial alone, or a dependency that has not appeared, keeps the watch for late ones', async () => {
  const subjects = ({ time }) => (time > 20_000 ? ['db', 'mail'] : ['db'])
  expect((await scanWith({ trials: ['reset'] }, { subjects })).made).toEqual(['reset', 'mail reset'])
  expect((await scanWith({ trials: ['mail/reset'] }, { subjects })).made).toEqual(['mail reset'])
  expect((await scanWith({ trials: ['reset'], watch: '5s' }, { subjects })).made).toEqual(['reset'])
})

test.for([
  ['db/hnag', ' Did you mean "db/hang"?'],
  ['bd/hang', ' Did you mean "db/hang"?'],
  ['db', ' Did you mean "db/*"?'],
  ['db/stop', ' Did you mean "db/slow"?'],
])('%s is inconclusive, also beside a trial that passes', async ([pattern, advice]) => {
  expect(await scanWith({ trials: [pattern, 'cache/reset'] })).toMatchObject({
    verdict: 'inconclusive',
    reason: `No trial matches "${pattern}".${advice}`,
  })
})

test('a pass says what it skipped', async () => {
  const { reason } = await scanWith({ skip: ['*/hang', 'bd/down'] })
  expect(reason).toBe('No finding in 6 trials on cache and db. Skipped: */hang.')
})

test('a scan that skips everything, or whose trial meets nothing, is no pass', async () => {
  expect(await scanWith({ skip: ['*'] })).toMatchObject({
    verdict: 'inconclusive',
    reason: 'No trial is left after skipping *.',
  })
  const keepsNoConnection = { traffic: ({ fault }) => fault !== 'reset' }
  expect((await scanWith({ trials: ['db/reset'] }, keepsNoConnection)).verdict).toBe('inconclusive')
  expect((await scanWith({ trials: ['db/hang'] }, { traffic: () => false })).verdict).toBe('inconclusive')
  expect((await scanWith({ trials: ['db/down'] }, { traffic: () => false })).verdict).toBe('inconclusive')
})

test('a trial that does not apply says why, and is a pass only beside another', async () => {
  const why = 'it is not HTTP/1'
  const { verdict, scan } = await scanWith({ trials: ['db/drip', 'cache/reset'] })
  expect([verdict, scan.dependencies[1].trials]).toMatchObject(['passed', [{ tested: false, not_made: why }]])
  expect(await scanWith({ trials: ['db/drip'] })).toMatchObject({
    verdict: 'inconclusive',
    reason: `No trial that was chosen applies: db/drip does not, since ${why}.`,
  })
})

test('a skip that matches nothing gets a warning, and a known finding of a skipped trial gets none', async () => {
  const { warnings } = await scanWith({ skip: ['hang', 'dwon'], known: [{ dependency: 'db', finding: 'hang' }] })
  expect(warnings).toEqual(['The scan skips "dwon", which matches no trial. Did you mean "down"?'])
})

const BOTH = [probe('checkout'), probe('products')]
const isUse = ({ fault, into }) => fault !== undefined && into > 12_000
const BUGS = {
  hang: [{ service: careful(({ fault }) => (fault === 'hang' ? HELD : undefined)) }, {}],
  crash: [{ exit: ({ fault }) => fault === 'reset' && { code: 1 } }, {}],
  'a late crash': [{ exit: ({ trial, since }) => trial === 'reset' && since > 4500 && { code: 1 } }, {}],
  'a crash by a dependency that no probe waits for': [
    { service: () => 10, exit: ({ fault }) => fault === 'slow' && { code: 1 } },
    { service: () => 10 },
  ],
  no_recovery: [{ service: careful(({ trial }) => (trial === 'down' ? '500' : undefined)) }, {}],
  retry_storm: [{ calls: ({ fault }) => (fault === 'error' ? 80 : 10) }, { calls: () => 10 }],
  now_required: [{ scan: { optional: ['db'] } }, { service: () => 10 }],
  'now_required behind a cache': [
    {
      scan: { optional: ['db'] },
      traffic: isUse,
      service: ({ fault, into }) =>
        (into > 12_000 ? { hang: { latency: 800, outcome: '503' }, down: '503' }[fault] : undefined) ?? 10,
    },
    { traffic: isUse, service: ({ fault, into }) => (into > 12_000 && fault === 'hang' ? 800 : 10) },
  ],
  spillover: [
    {
      probes: BOTH,
      service: careful(({ fault }, name) => (name === 'products' ? ({ hang: HELD }[fault] ?? 10) : undefined)),
    },
    { probes: BOTH, service: careful((_, name) => (name === 'products' ? 10 : undefined)) },
  ],
}

test.for(Object.keys(BUGS))('the guard against %s fails for it, and passes for the twin', async (name) => {
  const [bug, twin] = BUGS[name].map((given) => ({ service: careful(), isSandboxed: true, ...given }))
  const { findings } = (await simulateScan(bug)).scan
  const { scan } = guardFor(findings[0], findings, { parameters: bug, target: {} }, {})
  const [guarded, mended] = [await simulateScan({ ...bug, scan }), await simulateScan({ ...twin, scan })]
  expect([guarded.verdict, guarded.found, mended.verdict], mended.reason).toEqual([
    'failed',
    [findings[0].finding],
    'passed',
  ])
})

test('the guard against a stall waits for work that begins late, and the command runs the guard', async () => {
  const work = ({ age, trial, since }) => ({
    subscriptions: age > 15_000 && !(trial && age - since > 15_000) ? ['SUB a'] : [],
  })
  const bug = { service: careful(), work, scan: { trials: ['db/reset'], watch: '30s' } }
  const { findings } = (await simulateScan(bug)).scan
  const { scan, warmup } = guardFor(findings[0], findings, { parameters: {}, target: {} }, {})
  expect((await simulateScan({ ...bug, scan, warmup })).found).toEqual(['stalled'])
  const place = { secrets: new Secrets(), guard: 'guard.yml' }
  expect(commandFor(findings[0], { file: '' }, place).command).toBe('chaos-action run guard.yml --trial db/reset')
})

test.for([
  [
    '',
    "scan --start 'npm start' --url 'http://127.0.0.1:9/a?b=1&c=2' --patience 3s --copies 1 --watch 90s --environment test --trial db/hang",
  ],
  ["it's.yml", "run 'it'\\''s.yml' --only 'A scan' --environment test --trial db/hang"],
  ['inline', 'run reports/experiments/db-hang.yml --environment test --trial db/hang'],
])('the command for a scan from "%s" is quoted for a shell', async ([file, command]) => {
  const [finding] = (await simulateScan(BUGS.hang[0])).scan.findings
  const probes = [{ type: 'http', url: 'http://127.0.0.1:9/a?b=1&c=2' }]
  const [scan] = load({
    name: 'A scan',
    background: ['npm start'],
    probes,
    scan: { patience: '3s', copies: 1, watch: '90s', skip: ['slow'] },
  })
  const place = { environment: 'test', secrets: new Secrets(), guard: 'reports/experiments/db-hang.yml' }
  expect(commandFor(finding, { ...scan, file }, place)).toEqual({ command: `chaos-action ${command}` })
})

describe('shards', () => {
  const THREE = { service: careful(), subjects: () => ['cache', 'db', 'mail'], calls: () => 10 }
  async function sharesOf(given, count) {
    const shares = []
    for (let index = 1; index <= count; index++) {
      const { verdict, reason, warnings, scan, made } = await simulateScan({ ...given, shard: { index, count } })
      shares.push({ index, made, result: experiment({ verdict, reason, warnings, scan }) })
    }
    return shares
  }
  const plain = ({ verdict, reason, scan }) =>
    JSON.parse(
      JSON.stringify({
        verdict,
        reason,
        dependencies: scan.dependencies.map((one) => ({ ...one, recovery_time: one.recovery_time < 500 })),
        findings: scan.findings.map(({ message }) => message),
      }),
    )

  test.for([
    ['a sound service', THREE, 2],
    ['more shards than trials', { service: careful() }, 5],
    ['a crash in two shards', { ...THREE, exit: ({ fault }) => ['down', 'reset'].includes(fault) && { code: 1 } }, 2],
    [
      'a hang in two shards',
      { ...THREE, service: careful(({ fault }) => (['hang', 'error'].includes(fault) ? HELD : undefined)) },
      3,
    ],
    ['a connection that is not HTTP after all', { service: careful(), calls: () => 10, isUpgraded: true }, 3],
    ['a dependency that no probe waits for', { service: () => 10 }, 2],
  ])('of %s merge into the whole scan', async ([, given, count]) => {
    const [shares, whole] = [await sharesOf(given, count), await simulateScan(given)]
    expect(plain(mergeScan(shares))).toEqual(plain(whole))
    const madeOnce = (names) => names.filter((name) => !name.endsWith('slow')).sort()
    expect(madeOnce(shares.flatMap(({ made }) => made))).toEqual(madeOnce(whole.made))
  })

  test('that skip everything are no pass, and say why', async () => {
    const merged = mergeScan(await sharesOf({ ...THREE, scan: { skip: ['*'] } }, 2))
    expect(merged).toMatchObject({ verdict: 'inconclusive', reason: 'No trial is left after skipping *.' })
  })

  test('are no pass if one is missing, or did not find a dependency', async () => {
    const [first] = await sharesOf(THREE, 2)
    const [, second] = await sharesOf({ ...THREE, subjects: () => ['cache', 'db'] }, 2)
    expect(mergeScan([first])).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('shard 2 is missing'),
    })
    expect(mergeScan([first, second])).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('shard 2 did not find mail'),
    })
  })
})
