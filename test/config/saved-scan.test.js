import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { updatedScans } from '../../src/config/saved-scan.js'
import { loadExperiments } from '../../src/config/select.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { TRIALS } from '../../src/scan/trials/registry.js'
import { tempDir, writeFiles } from '../testbed/scope.js'
import { mistakesIn } from './loading.js'

const HEAD = `name: Checkout
probes: [{ type: http, url: 'http://127.0.0.1:8080/' }]
`
const CRASH = { dependency: 'db', finding: 'crash', error: "Unhandled 'error' event on Pool", known: true }
const STALLED = { dependency: 'queue', finding: 'stalled', known: true }
const ADDED = { dependency: 'queue', finding: 'stalled', reason: 'Accepted on 2027-01-15' }
const trials = TRIALS.map(({ id }) => id)

async function updated(t, text, findings, files) {
  const cwd = tempDir(t)
  const load = (own) => {
    writeFiles(cwd, { ...files, 'scan.yml': own })
    return loadExperiments({ experiments: ['scan.yml'] }, { cwd, env: {}, secrets: new Secrets() })
  }
  const scans = (await load(text)).map((experiment) => ({ experiment, learned: { findings } }))
  const result = updatedScans(text, scans, '2027-01-15')
  await load(result)
  return result
}

test('an update names a known crash, adds what is new, and keeps comments and spellings', async (t) => {
  const text = `# Our gate.
${HEAD}tags: [007, 12345678901234567890123, 1.50]
scan:
  patience: \${WAIT:-5s} # the load balancer's
  known:
    # Since March.
    - { dependency: db, finding: crash, reason: Planned }
`
  const result = await updated(t, text, [
    { ...CRASH, entry: 0 },
    STALLED,
    { ...STALLED, finding: 'no_failover', known: false },
  ])
  const squeezed = (own) => own.replaceAll(' ', '')
  expect(squeezed(result)).toContain(squeezed(text.slice(0, text.lastIndexOf('}'))))
  expect(parse(result).scan).toMatchObject({ trials, known: [{ reason: 'Planned', error: CRASH.error }, ADDED] })
})

test.for([
  ['an empty scan', `${HEAD}scan: {}\n`, { trials, known: [ADDED] }],
  ['its own trials', `${HEAD}scan: { trials: [hang] }\n`, { trials: ['hang'], known: [ADDED] }],
  [
    'a matrix',
    `${HEAD}matrix: { size: [a, b] }\nbackground: ['api \${matrix.size}']\nscan: {}\n`,
    { trials, known: [ADDED] },
  ],
  ['a base', 'extends: base.yml\nname: Own\n', { trials, known: [{ dependency: 'db', finding: 'hang' }, ADDED] }],
])('a file with %s is updated', async ([, text, scan], t) => {
  const base = `${HEAD}scan: { known: [{ dependency: db, finding: hang }] }\n`
  expect(parse(await updated(t, text, [STALLED], { 'base.yml': base })).scan).toEqual(scan)
})

test('JSON stays JSON, and each document of a file gets its own entries', async (t) => {
  const json = JSON.stringify(parse(`${HEAD}scan: { copies: 2 }`), null, 2)
  expect(JSON.parse(await updated(t, json, [STALLED])).scan).toEqual({ copies: 2, trials, known: [ADDED] })
  const two = `${HEAD}scan: {}\n---\n# The other.\n${HEAD.replace('Checkout', 'Cart')}scan: {}\n`
  const parts = (await updated(t, two, [STALLED])).split('---\n')
  expect(parts.map((part) => parse(part).scan.known)).toEqual([[ADDED], [ADDED]])
})

test.for([
  [{ known: [{ dependency: 'db', finding: 'hang', error: 'a' }] }, 'is only for a crash'],
  [{ known: [{ dependency: 'db', finding: 'crash', route: '/a' }] }, 'has no meaning for crash'],
  [{ known: [{ dependency: 'db', finding: 'crash', trial: 'hnag' }] }, 'hang'],
  [{ levels: { stall: 'off' } }, 'stalled'],
  [{ levels: { stalled: 'loud' } }, 'warning'],
  [{ liveness: 'http://192.0.2.1/healthz' }, 'a scan sees only this machine'],
])('%j is refused', ([scan, words]) => {
  expect(JSON.stringify(mistakesIn({ ...parse(HEAD), scan }))).toContain(words)
})
