import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { loadExperiments } from '../../src/config/select.js'
import { neighboursOf } from '../../src/engine/neighbours.js'
import { splitSuite } from '../../src/engine/shards/split.js'
import { withKnownFailure } from '../../src/judge/suite.js'
import { Secrets } from '../../src/runtime/secrets.js'
import { tempDir } from '../testbed/scope.js'

const BASE = `target: { environment: test, service: shop }
duration: 5s
probes: [{ type: http, url: 'http://127.0.0.1:9/' }]
success_criteria: [error_rate < 1%]
`
const CHILD = 'extends: base.yml\nname: A\n'
const CPU = 'faults: [{ type: cpu_stress }]\n'
const slow = (latency, more = '') =>
  `${CHILD}faults: [{ type: network_latency, ports: [1], latency: ${latency} }${more}]\n`

function load(t, files, selection, { env = {}, secrets = new Secrets() } = {}) {
  const root = tempDir(t, {
    'outside.yml': BASE,
    ...Object.fromEntries(Object.entries({ 'base.yml': BASE, ...files }).map(([name, text]) => [`repo/${name}`, text])),
  })
  return loadExperiments({ experiments: ['.'], ...selection }, { cwd: join(root, 'repo'), env, secrets })
}

test('maps merge and lists are replaced, through several bases, and a base with no faults is not run', async (t) => {
  const files = {
    'deep/middle.yml': 'extends: ../base.yml\nname: Only a base\ntarget: { service: cart }\n',
    'a.yml': `extends: deep/middle.yml\nname: A\nsuccess_criteria: [errors == 0]\n${CPU}`,
    'policy.yml': 'extends: default\n',
  }
  expect(await load(t, files)).toMatchObject([
    {
      name: 'A',
      file: 'a.yml',
      duration: 5000,
      target: { environment: 'test', service: 'cart' },
      success_criteria: [{ text: 'errors == 0' }],
    },
  ])
})

test('a matrix fills values, numbers and scripts in, and adds to the name what that leaves out', async (t) => {
  const text = `extends: base.yml
name: Slow \${matrix.what}
matrix: { what: [redis, db], port: [1, 2] }
background: ['start \${matrix.what} \${HOME}']
faults: [{ type: network_latency, latency: 1s, ports: ['\${matrix.port}'] }]`
  const all = await load(t, { 'a.yml': text })
  expect(all.map(({ name }) => name)).toEqual(['Slow redis (1)', 'Slow redis (2)', 'Slow db (1)', 'Slow db (2)'])
  expect(all[3]).toMatchObject({ background: [{ run: 'start db ${HOME}' }], faults: [{ scope: { ports: [2] } }] })
  expect(all.map((one, index) => neighboursOf(one, all.slice(index + 1)).length)).toEqual([1, 0, 1, 0])
  const chosen = await load(t, { 'a.yml': text }, { only: ['Slow db (2)', '* redis (1)'] })
  expect(chosen.map(({ name }) => name)).toEqual(['Slow redis (1)', 'Slow db (2)'])
  await expect(load(t, { 'a.yml': text }, { only: ['Slow db (1), Slow bd (2)'] })).rejects.toThrow(
    'No experiment is called "Slow bd (2)"',
  )
})

test("a matrix's values that are secret stay out of the names", async (t) => {
  const text = `${CHILD}${CPU}matrix: { key: [typed-key-1, '\${OTHER}'] }
probes: [{ type: http, url: 'http://127.0.0.1:9/', headers: { Authorization: 'Bearer \${matrix.key}' } }]`
  const secrets = new Secrets()
  const all = await load(t, { 'a.yml': text }, {}, { env: { OTHER: 'given-key-2' }, secrets })
  expect(secrets.hide(all.map(({ name }) => name))).toEqual(['A (***)', 'A (OTHER)'])
})

test('a known failure is inherited only from a base that is no experiment itself', async (t) => {
  const known = 'known_failure: { reason: later }\n'
  const all = await load(t, {
    'a.yml': CHILD + CPU + known,
    'b.yml': 'extends: a.yml\nname: B\n',
    'c.yml': 'extends: weak.yml\nname: C\n',
    'weak.yml': `extends: base.yml\n${CPU}${known}`,
  })
  expect(all.map(({ known_failure }) => known_failure?.reason)).toEqual(['later', undefined, 'later'])
})

test.for([
  ['with other `after` checks', `${CPU}checks: [{ name: audit, run: 'true', when: after }]`],
  ["with a fault on a dependency's port", 'faults: [{ type: network_latency, latency: 1s, ports: [6379] }]'],
])('a neighbour %s gets a start of its own', async ([, keys], t) => {
  const base = `${BASE}dependencies: [{ name: redis, address: '127.0.0.1:6379' }]`
  const files = { 'base.yml': base, 'a.yml': CHILD + CPU, 'b.yml': CHILD + CPU, 'c.yml': CHILD + keys }
  const [first, ...later] = await load(t, files)
  expect(neighboursOf(first, later).map(({ file }) => file)).toEqual(['b.yml'])
})

const many = (count) => JSON.stringify(Array.from({ length: count }, (_, index) => index))

test.for([
  ['b.yml:1', 'cycle: a.yml → b.yml → a.yml', { 'a.yml': 'extends: b.yml\nname: A\n', 'b.yml': 'extends: a.yml\n' }],
  ['a.yml:1', 'outside the repository', { 'a.yml': `extends: ../outside.yml\nname: A\n${CPU}` }],
  ['a.yml:1', 'there is no file none.yml', { 'a.yml': `extends: none.yml\nname: A\n${CPU}` }],
  ['a.yml:1', 'name is required', { 'a.yml': `extends: base.yml\n${CPU}` }],
  ['base.yml:2', 'is not a duration', { 'base.yml': BASE.replace('5s', 'soon'), 'a.yml': CHILD + CPU }],
  ['a.yml:3', 'target.servce is not a known key', { 'a.yml': `${CHILD}target: { servce: a }\n${CPU}` }],
  ['a.yml:1', 'faults is required', { 'a.yml': CHILD }],
  ['a.yml:3', 'matrix is empty', { 'a.yml': `${CHILD}matrix: {}\n${CPU}` }],
  ['a.yml:3', 'matrix.a is empty', { 'a.yml': `${CHILD}matrix: { a: [] }\n${CPU}` }],
  ['a.yml:3', '529 combinations', { 'a.yml': `${CHILD}matrix: { a: ${many(23)}, b: ${many(23)} }\n${CPU}` }],
  ['a.yml:3', 'exclude is not supported', { 'a.yml': `${CHILD}matrix: { exclude: [{ a: 1 }] }\n${CPU}` }],
  ['a.yml:3', 'matrix.a changes nothing', { 'a.yml': `${CHILD}matrix: { a: [1] }\n${CPU}` }],
  ['a.yml:3', '${matrix.late} is not in the matrix', { 'a.yml': slow("'${matrix.late}'") }],
  ['a.yml:3', 'is not a date', { 'a.yml': `${CHILD}known_failure: { reason: a, until: 01/03/2027 }\n${CPU}` }],
  [
    'a.yml:3',
    'a second range',
    { 'a.yml': slow('{ from: 1ms, to: 1s }', ', { type: cpu_stress, intensity: { from: 10, to: 50 } }') },
  ],
  ['a.yml:3', 'from mild to harsh', { 'a.yml': slow('{ from: 1s, to: 1ms }') }],
  ['a.yml:3', 'with `from` and `to`', { 'a.yml': slow('{ from: 1ms, to: 1s, step: 2 }') }],
  ['a.yml:3', 'Only `latency` can', { 'a.yml': slow('1s, jitter: { from: 1ms, to: 9ms }') }],
  ['a.yml:3', 'of one kind', { 'a.yml': `${CHILD}faults: [{ type: memory_exhaust, size: { from: 10MB, to: 50% } }]` }],
  [
    'a.yml:3',
    'says when a step breaks',
    { 'a.yml': `${slow('{ from: 1ms, to: 1s }')}success_criteria: [breaking_point > 9ms]` },
  ],
  [
    'a.yml:4',
    'outside the range',
    { 'a.yml': `${slow('{ from: 1ms, to: 1s }')}success_criteria: [errors == 0, breaking_point > 2s]` },
  ],
  [
    'a.yml:4',
    'breaking_point > 1ms',
    { 'a.yml': `${slow('{ from: 1ms, to: 1s }')}success_criteria: [errors == 0, breaking_point < 1s]` },
  ],
  ['a.yml:4', 'needs a range', { 'a.yml': `${slow('1s')}success_criteria: [breaking_point > 2s]` }],
])('at %s: %s', async ([place, words, files], t) => {
  const [{ file, line, message, hint }] = await load(t, files).catch(({ problems }) => problems)
  expect([`${file}:${line}`, `${message} ${hint}`]).toEqual([place, expect.stringContaining(words)])
})

test('shards are balanced by length, and hold each experiment once', () => {
  const lengths = [100, 10, 10, 90, 20, 30, 40, 100]
  const places = splitSuite(
    lengths.map((duration) => ({ duration, warmup: 0, baseline: 0 })),
    4,
  )
  expect(
    [1, 2, 3, 4].map((shard) =>
      lengths.reduce((sum, length, index) => sum + (places[index] === shard ? length : 0), 0),
    ),
  ).toEqual([100, 100, 100, 100])
})

describe('a known failure', () => {
  const on = (today, verdict) =>
    withKnownFailure(
      { verdict, reason: '', warnings: [] },
      { known_failure: { reason: 'a', until: '2027-03-01' } },
      today,
    )

  test('covers a failure up to its last day, and no other verdict', () => {
    const cases = [
      ['2027-03-01', 'failed'],
      ['2027-03-02', 'failed'],
      ['2027-01-01', 'inconclusive'],
      ['2027-01-01', 'error'],
    ]
    expect(cases.map((given) => on(...given).known_failure.covers)).toEqual([true, false, false, false])
  })

  test('that passes gets a notice', () =>
    expect(on('2027-01-01', 'passed').warnings).toEqual([expect.stringContaining('Remove `known_failure`')]))
})
