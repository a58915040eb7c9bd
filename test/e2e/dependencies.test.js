// Dependencies on this machine and another, with no change to the service and no netem.
import { readdirSync } from 'node:fs'
import { describe, test } from 'vitest'
import { callerCommand, eachInTurn, expectEachLanded, startNginx } from '../testbed/dependencies.js'
import { probing, quick } from '../testbed/experiment.js'
import { connect, createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { startPostgres } from '../testbed/postgres.js'
import { freePort, quote, ROOT } from '../testbed/process.js'
import { createWorkspace, NOBODY } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startRedis, startService } from '../testbed/service.js'
import { createShop } from '../testbed/shop.js'

const URL = 'http://127.0.0.1:8080'
const SLOW = { type: 'network_latency', dependency: 'stock', latency: '200ms' }
const FAILING = { type: 'http_error', dependency: 'stock' }

async function attempt(t, fields, options) {
  const workspace = await createWorkspace(t, { files: { 'a.json': quick(fields) }, ...options })
  const done = await workspace.cli(['run', 'a.json'])
  return { ...done, ...done.result.experiments[0], workspace }
}

/** An experiment on a caller of `url`, which is declared as `stock`. */
const calling = (url, { dependency, caller, ...fields } = {}) => ({
  dependencies: [{ name: 'stock', ...(dependency ?? { address: url }) }],
  background: [callerCommand({ port: 8080, routes: { '/stock': url }, ...caller })],
  faults: [FAILING],
  duration: '2s',
  ...probing(`${URL}/stock`),
  ...fields,
})

describe.runIf(needs('namespaces', 'nginx', 'openssl', 'redis-server', 'postgres')).concurrent('a dependency', () => {
  test.for(['loopback', 'another machine', 'another machine, over IPv6'])(
    'on %s gets each fault, and its neighbour none',
    async (where, t) => {
      const [namespace, far] = await Promise.all([createNamespace(t), createNamespace(t)])
      await connect(t, [namespace, far])
      const host = { loopback: 'localhost', 'another machine': far.address }[where] ?? `[${far.address6}]`
      const servers = await Promise.all(
        [0, 1].map(() => startService(t, { namespace: where === 'loopback' ? namespace : far })),
      )
      const [stock, other] = servers.map(({ port }) => `http://${host}:${port}`)
      const before = await namespace.snapshot()
      const fields = calling(stock, { caller: { routes: { '/stock': stock, '/other': other } }, ...eachInTurn(URL) })
      const done = await attempt(t, fields, { namespace })
      expectEachLanded(t.expect, done)
      t.expect(done.output).toMatch(/stock\.calls: .* baseline, .* during/)
      t.expect(await namespace.snapshot()).toEqual(before)
    },
  )

  test('keeps the connections of a server that the start command is running already', async (t) => {
    const namespace = await createNamespace(t)
    await startRedis(t, { namespace, port: 6379 })
    const files = {
      'package.json': { scripts: { start: 'node server.js' } },
      'server.js': `require('net').connect(6379, '127.0.0.1', () => require('http').createServer((_, answer) => answer.end()).listen(8080, () => console.log('serving')))`,
      'a.json': quick(calling('127.0.0.1:6379', { background: ['npm start'], faults: [SLOW] })),
    }
    const workspace = await createWorkspace(t, { namespace, files })
    await namespace.start(['npm', 'start'], { cwd: workspace.dir }).waitForOutput(/serving/)
    const connections = () => namespace.sh('ss -Htn state established dst 127.0.0.1:6379')
    const before = await connections()

    const { result } = await workspace.cli(['run', 'a.json'])
    t.expect([result.verdict, result.reason]).toEqual(['inconclusive', t.expect.stringContaining('the same program')])
    t.expect([before !== '', await connections()]).toEqual([true, before])
  })

  test('by `env` slows real PostgreSQL for a user without root', async (t) => {
    const postgres = await startPostgres(t)
    const port = await freePort()
    const server = `require('http').createServer((_, response) => require('child_process').execFile('psql', [process.env.DATABASE_URL, '-c', 'select 1'], (error) => response.writeHead(error ? 500 : 200).end())).listen(${port})`
    const fields = {
      dependencies: [{ name: 'db', env: 'DATABASE_URL' }],
      background: [`exec ${quote(process.execPath)} -e ${quote(server)}`],
      faults: [{ ...SLOW, dependency: 'db' }],
      duration: '3s',
      ...probing(`http://127.0.0.1:${port}/`, { rate: 4, timeout: '10s' }),
    }
    const { verdict, probes, output } = await attempt(t, fields, { uid: NOBODY, env: { DATABASE_URL: postgres.url } })
    t.expect(verdict, output).toBe('passed')
    // The handshake and the query are a round trip each.
    t.expect(probes[0].during.latency_p50).toBeGreaterThan(400)
  })

  test.for([
    ['http', 3, 'missed'],
    ['http', 0, 'met'],
    ['https', 3, 'missed'],
    ['https', 0, 'met'],
  ])('over %s, with %i retries, has "stock.calls < 2x baseline" %s', async ([scheme, retries, status], t) => {
    const namespace = await createNamespace(t)
    const { ca } =
      scheme === 'https'
        ? await startNginx(t, { namespace, port: 4443 })
        : await startService(t, { namespace, port: 4443 })
    const address = `${scheme}://127.0.0.1:4443`
    const fields = calling(address, {
      dependency: { address, ca },
      caller: { retries },
      baseline: '3s',
      success_criteria: ['stock.calls < 2x baseline'],
    })
    const { criteria, output, workspace } = await attempt(t, fields, { namespace })
    t.expect(criteria, output).toMatchObject([{ status }])
    t.expect(readdirSync(workspace.tmp)).toEqual([])
  })

  test('over https by `env` serves Python, under the Host that the server expects', async (t) => {
    const [namespace, far] = await Promise.all([createNamespace(t), createNamespace(t)])
    await connect(t, [namespace, far])
    const { ca } = await startNginx(t, { namespace: far, port: 443, names: `IP:${far.address}` })
    const ask = (expected) =>
      `/usr/bin/python3 -c 'import os, requests; r = requests.get(os.environ["STOCK"]); assert ${expected}, r.text'`
    const checks = [
      { name: 'as before', run: ask(`r.text == "${far.address}"`), when: ['baseline', 'after'] },
      { name: 'failing', run: ask('r.status_code == 503'), when: 'during' },
    ]
    const fields = { dependencies: [{ name: 'stock', env: 'STOCK' }], faults: [FAILING], checks, duration: '30s' }
    const { verdict, output } = await attempt(t, fields, {
      namespace,
      env: { STOCK: `https://${far.address}/a`, REQUESTS_CA_BUNDLE: ca },
    })
    t.expect(verdict, output).toBe('passed')
  })

  test('over https keeps its own TLS when nothing must read HTTP', async (t) => {
    const namespace = await createNamespace(t)
    const { pem } = await startNginx(t, { namespace, port: 4443 })
    const { verdict, probes, output } = await attempt(
      t,
      calling('https://localhost:4443', { faults: [SLOW], caller: { ca: pem, timeout: 1500 } }),
      { namespace },
    )
    t.expect([verdict, Object.keys(probes[0].during.outcomes)], output).toEqual([
      'passed',
      t.expect.arrayContaining(['203']),
    ])
  })

  test('under lost_reply has ioredis count twice, which a check afterwards finds', async (t) => {
    const namespace = await createNamespace(t)
    const redis = await startRedis(t, { namespace })
    const shop = await createShop({ redis })
    const audit = `counted=$(redis-cli -p ${redis.port} get cart); told=$(${quote(process.execPath)} -e "fetch('${shop.url}/acknowledged').then((r) => r.text()).then(console.log)")
      echo "$counted counted, $told acknowledged"; [ "$counted" = "$told" ]`
    const fields = (fault) => ({
      dependencies: [{ name: 'redis', address: `127.0.0.1:${redis.port}` }],
      setup: `redis-cli -p ${redis.port} del cart`,
      background: [shop.command],
      faults: [{ ...fault, dependency: 'redis' }],
      duration: '3s',
      checks: [{ name: 'each once', run: audit, when: 'after' }],
      // The client backs off by chance, so the check is the only criterion.
      ...probing(`${shop.url}/cart`, { timeout: '20s' }),
      success_criteria: [],
    })
    const lost = await attempt(t, fields({ type: 'lost_reply' }), { namespace })
    t.expect([lost.verdict, lost.reason], lost.output).toEqual(['failed', t.expect.stringContaining('each once')])
    const [counted, told] = lost.checks[0].after.output.match(/\d+/g).map(Number)
    t.expect(counted).toBeGreaterThan(told)
    const slow = await attempt(t, fields({ type: 'network_latency', latency: '20ms' }), { namespace })
    t.expect(slow.verdict, slow.output).toBe('passed')
  })

  test('has the connections counted that come in the first moment of a fault', async (t) => {
    const [redis, port] = await Promise.all([startRedis(t), freePort()])
    const pool = `const Redis = require(${JSON.stringify(`${ROOT}/node_modules/ioredis`)})
      const pool = Array.from({ length: 40 }, () => new Redis(process.env.REDIS_URL).on('error', () => {}).ping())
      Promise.all(pool).then(() => require('http').createServer((_, response) => response.end()).listen(${port}))`
    const fields = {
      dependencies: [{ name: 'redis', env: 'REDIS_URL' }],
      background: [`exec ${quote(process.execPath)} -e ${quote(pool)}`],
      faults: [{ type: 'connection_reset', dependency: 'redis' }],
      duration: '2s',
      ...probing(`http://127.0.0.1:${port}/`),
      success_criteria: ['redis.connections < 5', 'redis.connections < 3x baseline'],
    }
    const env = { REDIS_URL: `redis://127.0.0.1:${redis.port}` }
    const { criteria, phases, output } = await attempt(t, fields, { env })
    t.expect(criteria, output).toMatchObject([{ status: 'missed' }, { status: 'inconclusive' }])
    const { start, end } = phases.find(({ name }) => name === 'during')
    t.expect((criteria[0].observed * (end - start)) / 1000).toBeCloseTo(40, 0)
  })

  test("by `env` does not take a check's traffic for the service's", async (t) => {
    const [redis, service] = await Promise.all([startRedis(t), startService(t)])
    const fields = {
      dependencies: [{ name: 'redis', env: 'REDIS_URL' }],
      faults: [{ type: 'network_partition', action: 'reject', dependency: 'redis' }],
      checks: [{ name: 'refused', run: '! redis-cli -u "$REDIS_URL" ping', when: 'during' }],
      ...probing(service.url),
    }
    const env = { REDIS_URL: `redis://127.0.0.1:${redis.port}` }
    const { verdict, reason, checks } = await attempt(t, fields, { env })
    t.expect([verdict, checks[0].during.status]).toEqual(['inconclusive', 'passed'])
    t.expect(reason).toContain('never dialled redis')
  })

  const HTTPS = 'https://127.0.0.1:4443'
  test.for([
    [
      'nothing listens on',
      () => calling('http://127.0.0.1:9', { ready_timeout: '1s' }),
      'Nothing listens at 127.0.0.1:9',
    ],
    [
      'the service never dials',
      () => calling('http://127.0.0.1:8081', { dependency: { address: 'http://127.0.0.1:8082' } }),
      'never dialled stock',
    ],
    [
      'the probes do not use',
      () => calling('http://127.0.0.1:8081', { faults: [SLOW], ...probing(`${URL}/elsewhere`) }),
      'has dialled it, but sent nothing',
    ],
    [
      'is only counted, and never dialled',
      () =>
        calling('http://127.0.0.1:8081', {
          dependency: { address: 'http://127.0.0.1:8082' },
          faults: [{ type: 'traffic_spike', probe: 'service', rate: 10 }],
          success_criteria: ['stock.calls < 5'],
        }),
      'never dialled stock',
    ],
    ['has a variable that is unset', () => calling('x', { dependency: { env: 'UNSET' } }), 'UNSET, which is not set'],
    ['has a variable that is no address', () => calling('x', { dependency: { env: 'HOME' } }), 'holds something else'],
    [
      'has a client that pins its certificate',
      ({ ca, pem }) => calling(HTTPS, { dependency: { address: HTTPS, ca }, caller: { ca: pem } }),
      'refused the certificate',
    ],
    ['cannot be verified', () => calling(HTTPS), 'could not verify stock'],
    [
      'speaks TLS under http://',
      ({ pem }) => calling(HTTPS, { dependency: { address: 'http://127.0.0.1:4443' }, caller: { ca: pem } }),
      'is TLS',
    ],
  ])('that %s never passes, and says so', async ([, fields, words], t) => {
    const namespace = await createNamespace(t)
    const [nginx] = await Promise.all([
      startNginx(t, { namespace, port: 4443 }),
      ...[8081, 8082].map((port) => startService(t, { namespace, port })),
    ])
    const { result, output } = await attempt(t, fields(nginx), { namespace })
    t.expect(result.reason, output).toContain(words)
    t.expect(['error', 'invalid', 'inconclusive']).toContain(result.verdict)
  })

  test('is protected by its name, and by what listens behind it', async (t) => {
    const namespace = await createNamespace(t)
    const { port } = await startRedis(t, { namespace })
    for (const name of ['stock', 'redis']) {
      const files = {
        'a.json': quick(calling(`127.0.0.1:${port}`, { faults: [SLOW] })),
        '.github/chaos-policy.yml': {
          extends: 'default',
          environment_policies: { test: { protected_services: [name] } },
        },
      }
      t.expect((await attempt(t, {}, { namespace, files })).violations).toMatchObject([
        { type: 'protected_service', limit: name },
      ])
    }
  })

  test.for(['ready', 'baseline', 'during', 'recovery'])(
    'is reached again after kill -9 in %s, and nothing is left',
    async (phase, t) => {
      const namespace = await createNamespace(t)
      const [{ ca }] = await Promise.all([
        startNginx(t, { namespace, port: 4443 }),
        startService(t, { namespace, port: 8081 }),
      ])
      await namespace
        .start(['sh', '-c', callerCommand({ port: 8080, routes: { '/stock': 'http://127.0.0.1:8081' } })])
        .waitForOutput(/listening/)
      const fields = quick({
        dependencies: [
          { name: 'stock', address: 'http://127.0.0.1:8081' },
          { name: 'pay', address: HTTPS, ca },
        ],
        faults: [
          { type: 'network_partition', action: 'reject', dependency: 'stock' },
          { ...FAILING, dependency: 'pay' },
        ],
        ...probing(`${URL}/stock`),
      })
      const before = await namespace.snapshot()
      const workspace = await createWorkspace(t, { namespace, files: { 'a.json': fields } })
      const run = workspace.startCli(['run', 'a.json'])
      await run.waitForOutput(new RegExp(`^ {2}${phase}`, 'm'))
      run.killGroup('SIGKILL')
      await t.expect.poll(namespace.snapshot, { timeout: 20_000 }).toEqual(before)
      await waitFor('the certificates to go', () => readdirSync(workspace.tmp).length === 0)
      const status = await namespace.run([
        process.execPath,
        '-e',
        `fetch('${URL}/stock').then((r) => console.log(r.ok))`,
      ])
      t.expect(status).toBe('true')
    },
  )
})
