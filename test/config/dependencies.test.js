import { expect, test } from 'vitest'
import { parseSources } from '../../src/config/document.js'
import { readExperiment } from '../../src/config/experiment.js'
import { Secrets } from '../../src/runtime/secrets.js'

const SLOW = { type: 'network_latency', latency: '1s', dependency: 'db' }

function read(dependency, { env = {}, ...fields } = {}) {
  const document = { name: 'a', duration: 5, faults: [SLOW], dependencies: [{ name: 'db', ...dependency }], ...fields }
  return readExperiment(parseSources(JSON.stringify(document), 'a.json')[0], {
    cwd: '/nowhere',
    env,
    secrets: new Secrets(),
  })
}

test.for([
  ['postgres://app:p@ss@db.internal/shop?ssl=1', 'db.internal', 5432, 'postgres://app:p@ss@#/shop?ssl=1'],
  ['jdbc:postgresql://db:6432/shop', 'db', 6432, 'jdbc:postgresql://#/shop'],
  ['postgresql+psycopg2://app@[::1]/shop', '::1', 5432, 'postgresql+psycopg2://app@#/shop'],
  ['https://pay.internal/v1', 'pay.internal', 443, 'https://#/v1'],
  [' localhost:6379\n', 'localhost', 6379, '#'],
  ['6379', 'localhost', 6379, '#'],
])('the address in %j is found', ([value, host, port, around]) => {
  const [found] = read({ env: 'DB' }, { env: { DB: value } }).dependencies
  expect([found.host, found.port, `${found.variable.before}#${found.variable.after}`]).toEqual([host, port, around])
})

const TCP = { address: 'db:1' }

test.for([
  ['exactly one of', {}, {}],
  ['exactly one of', { ...TCP, env: 'DB' }, {}],
  ['must be host:port', { address: 'db' }, {}],
  ['holds something else', { env: 'DB' }, { env: { DB: 'mongodb+srv://db/' } }],
  ['holds something else', { env: 'DB' }, { env: { DB: 'a:1,b:1' } }],
  ['reaches no container', { env: 'DB', client: 'api' }, { env: { DB: 'db:1' } }],
  ['is for an https://', { ...TCP, ca: 'ca.pem' }, {}],
  ['for http_error', TCP, { faults: [{ type: 'http_error', dependency: 'db' }] }],
  ['for db.calls', TCP, { success_criteria: ['db.calls < 2x baseline'] }],
  ['no dependency named "dp"', TCP, { faults: [{ ...SLOW, dependency: 'dp' }] }],
  ['has no meaning beside `dependency`', TCP, { faults: [{ ...SLOW, ports: [1] }] }],
  ['a second network_latency', TCP, { faults: [SLOW, SLOW] }],
  ['acts from this machine', TCP, { target: { hosts: ['web-1'] } }],
  ['is required', TCP, { faults: [{ type: 'lost_reply' }] }],
  [
    'is set by the relay',
    { address: 'http://db' },
    { faults: [{ type: 'http_error', dependency: 'db', headers: { 'Content-Length': 1 } }] },
  ],
  ['beside `when`', TCP, { checks: [{ name: 'a', run: 'true', baseline: false, when: 'after' }] }],
  ['there is no file', TCP, { compose: 'compose.yml' }],
])('the mistake "%s" is named', ([words, dependency, fields]) => {
  expect(() => read(dependency, fields)).toThrow(words)
})

test('setup, teardown and compose count as shell, and the shell expands their variables', () => {
  const { shell, setup } = read(TCP, { setup: 'echo ${UNSET}', teardown: ['true'] })
  expect([shell.map(({ path }) => path[0]), setup]).toEqual([['setup', 'teardown'], ['echo ${UNSET}']])
})
