// The scan as a user meets it: its flags, its inputs, and what it must leave alone.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { parse } from 'yaml'
import { bugsIn, CORPUS, node, startDependencies } from '../corpus/corpus.js'
import { runWorkflow } from '../testbed/act.js'
import { startGitHub } from '../testbed/github.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { connect, createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { program } from '../testbed/process.js'
import { createWorkspace, NOBODY } from '../testbed/product.js'
import { PLAIN_TRIALS, PLAINLY } from '../testbed/sandbox.js'
import { waitFor } from '../testbed/scope.js'

const URL = 'http://127.0.0.1:8080/checkout'
const SCAN = ['scan', '--url', URL, '--patience', '2s', ...PLAINLY]

/** Asks each of the URLs in STOCK_URL and MORE over a new connection, and needs no package. */
const PLAIN = `const http = require('node:http')
const ask = (url) => new Promise((resolve, reject) =>
  http.get(url, { agent: false, timeout: 1000 }, (answer) => (answer.resume().statusCode < 400 ? resolve() : reject()))
    .on('timeout', function () { this.destroy() }).on('error', reject))
const urls = [process.env.STOCK_URL, process.argv[2]].filter(Boolean).map((url) => url + '/stock')
http.createServer((_, response) => Promise.all(urls.map(ask)).then(() => 200, () => 503)
  .then((status) => response.writeHead(+process.env.STATUS || status).end())).listen(8080, '127.0.0.1')`
const plain = (more = '') => `${process.execPath} plain.cjs ${more}`
const STOCK_URL = 'http://127.0.0.1:8081'

async function arrange(t, dependencies, { files, ...options } = {}) {
  const namespace = await startDependencies(t, dependencies)
  const workspace = await createWorkspace(t, { namespace, files: { 'plain.cjs': PLAIN, ...files }, ...options })
  return { namespace, workspace, leftovers: await watchLeftovers(namespace) }
}

const startStock = (namespace, port) => namespace.start(program('payments', { port })).waitForOutput(/listening/)

describe.runIf(needs('workflows', 'postgres', 'redis-server')).concurrent('scan', { timeout: 300_000 }, () => {
  test('saves what is optional, and says first that a cache has become needed', async (t) => {
    // As in many a CI job, the password is the dependency's name, which must stay readable.
    const { workspace, namespace } = await arrange(t, ['redis', 'http-8081'], { env: { REDIS_PASSWORD: 'redis' } })
    const github = await startGitHub(t, { namespace })
    const start = ['--start', node('cached')]
    const saved = await workspace.cli([...SCAN, ...start, '--output', '.github/chaos/scan.yml', '--accept'], {
      env: { FIXED: '1' },
    })
    t.expect([saved.code, parse(workspace.read('.github/chaos/scan.yml')).scan], saved.output).toEqual([
      0,
      { patience: '2s', trials: PLAIN_TRIALS, optional: ['redis'] },
    ])
    cpSync(join(workspace.dir, 'reports/result.json'), join(workspace.dir, 'base.json'))
    const { code, output } = await workspace.action({ github, inputs: { mode: 'run', 'compare-to': 'base.json' } })
    t.expect(code, output).toBe(1)
    t.expect(github.state.comments[0].body).toMatch(
      /Chaos test: failed\s+\*\*New since last time\*\*\s+- \/checkout now needs redis\s+redis is down → /,
    )
  })

  test('under act posts its table from its inputs, and is green once the finding is accepted', async (t) => {
    const { workspace, namespace } = await arrange(t, ['http-8081'])
    const github = await startGitHub(t, { namespace })
    const job = await runWorkflow(t, {
      namespace,
      github,
      steps: [{ uses: './', with: { mode: 'run', start: node('prices'), url: URL, trials: 'slow,hang' } }],
    })
    t.expect(job.code, job.output).toBe(1)
    t.expect(github.state.comments[0].body).toMatch(
      /had no answer after 10s[^]*\| Dependency \| Trials .*\n.*\n\| `http-8081` \| hang \| ❌ \*\*hang/,
    )
    const saved = await workspace.cli([...SCAN, '--start', node('prices'), '--output', 'scan.yml', '--accept'])
    t.expect([saved.code, saved.result.reason], saved.output).toEqual([
      0,
      t.expect.stringMatching(/^No new finding .* 1 known/),
    ])
    t.expect(parse(workspace.read('scan.yml')).scan.known).toMatchObject([{ dependency: 'http-8081', finding: 'hang' }])
  })

  test('without root or a sandbox lists all that it finds, and tests what a variable points at', async (t) => {
    const { workspace, namespace } = await arrange(t, ['http-8081'], { uid: NOBODY, env: { STOCK_URL } })
    await startStock(namespace, 8082)
    const { code, result, output } = await workspace.cli([
      ...SCAN,
      '--no-sandbox',
      '--start',
      plain('http://127.0.0.1:8082'),
    ])
    t.expect([code, result.experiments[0].scan.dependencies], output).toMatchObject([
      4,
      [
        { name: 'http-8081', required_by: ['checkout'] },
        { address: '127.0.0.1:8082', trials: [] },
      ],
    ])
    t.expect(output).toMatch(/was not tested[^]*as root[^]*DATABASE_URL/)
  })

  test('of a running service needs an environment, and ends at a crash that it cannot undo', async (t) => {
    const { workspace, namespace } = await arrange(t, ['http-8081'])
    workspace.write({
      'frail.cjs': PLAIN.replace(
        ".on('error', reject)",
        ".on('error', (error) => (error.code === 'ECONNREFUSED' ? process.exit(1) : reject()))",
      ),
    })
    namespace.start([process.execPath, join(workspace.dir, 'frail.cjs'), STOCK_URL])
    await waitFor('the service', async () => (await namespace.run(['ss', '-ltn'])).includes(':8080'))
    t.expect((await workspace.cli([...SCAN, '--start', 'sleep 100'])).result.verdict).toBe('blocked')
    const { result, output } = await workspace.cli([...SCAN, '--environment', 'test'])
    t.expect([result.verdict, bugsIn(result)], output).toEqual(['failed', { 'http-8081': ['crash'] }])
    t.expect(output).toMatch(/did not start it, so the other trials were not made[^]*not tried/)
  })

  test('names the rule of each trial that the policy refuses, and makes none on what it protects', async (t) => {
    const rules = { allowed_experiment_types: ['network_latency'], protected_services: ['redis-server'] }
    const files = { 'policy.json': { extends: 'default', environment_policies: { test: rules } } }
    const { workspace } = await arrange(t, ['redis', 'http-8081'], { files, env: { FIXED: '1' } })
    const { result, output } = await workspace.cli([
      ...SCAN,
      '--start',
      node('cached'),
      '--safety-config',
      'policy.json',
    ])
    const [stock, redis] = result.experiments[0].scan.dependencies
    t.expect([result.verdict, result.reason], output).toEqual([
      'inconclusive',
      t.expect.stringContaining('experiment_type_forbidden'),
    ])
    t.expect(stock.trials.filter(({ tested }) => tested)).toMatchObject([{ trial: 'slow' }])
    t.expect(redis).toMatchObject({ trials: [], note: t.expect.stringContaining('protected_service') })
  })

  test.for(['SIGINT', 'SIGKILL'])('leaves nothing after %s', async (signal, t) => {
    const { workspace, leftovers } = await arrange(t, ['redis'])
    const run = workspace.startCli([...SCAN, '--start', node('cart')])
    await run.waitForOutput(/redis hangs: hang/, { timeout: 120_000 })
    run.kill(signal)
    const { code, result } = await run.done
    if (signal === 'SIGINT') t.expect([code, bugsIn(result)]).toEqual([130, { redis: ['hang'] }])
    await t.expect.poll(leftovers, { timeout: 10_000 }).toEqual([])
  })

  test.for([
    [
      'a start command that fails',
      'echo "Error: no config" >&2; exit 3',
      {},
      5,
      /status 3.*Error: no config[^]*by hand/,
    ],
    ['a URL that never answers', 'sleep 100', {}, 4, /ECONNREFUSED[^]*Check the URL's port/],
    ['a 401', plain(), { STATUS: '401' }, 4, /status 401[^]*template --type scan/],
    [
      'a daemon with no dependencies',
      `setsid ${plain()} >/dev/null 2>&1 &`,
      {},
      4,
      /connected to nothing[^]*Scan a URL/,
    ],
  ])('says what to do about %s', async ([, start, env, exit, message], t) => {
    const scan = {
      name: 'a',
      target: { environment: 'test' },
      background: [start],
      probes: [{ type: 'http', url: URL }],
      ready_timeout: '5s',
      scan: {},
    }
    const { workspace } = await arrange(t, [], { env, files: { 'a.json': scan } })
    const { code, output } = await workspace.cli(['run', 'a.json'])
    t.expect([code, output]).toEqual([exit, t.expect.stringMatching(message)])
  })

  test("reads back the baseline's writes before any trial, and not those of a cold start", async (t) => {
    // It doubles its first order, and loses all the others.
    const service = `let orders = 0
      require('node:http').createServer(async ({ method, url }, response) => {
        await (await fetch('${STOCK_URL}/stock')).text()
        response.end(JSON.stringify(method === 'POST' ? { id: ++orders } : { charges: url === '/orders/1' ? 2 : 0 }))
      }).listen(8080, '127.0.0.1')`
    const background = [`${process.execPath} cold.cjs`]
    const scan = { name: 'a', target: { environment: 'test' }, background, probes: CORPUS.orders.probes, scan: {} }
    const { workspace } = await arrange(t, ['http-8081'], { files: { 'a.json': scan, 'cold.cjs': service } })
    const { result, output } = await workspace.cli(['run', 'a.json'])
    t.expect([result.verdict, result.reason], output).toEqual([
      'inconclusive',
      t.expect.stringMatching(/^Without any fault, of (\d+) acknowledged writes of \w+, \1 lost \(/),
    ])
  })

  test.for([
    [['scan'], 'needs a URL'],
    [['scan', '--url', 'localhost:8080'], 'must start with http://'],
    [[...SCAN, '--accept'], 'Add --output'],
    [['scan', 'plain.cjs', '--url', URL], '--url cannot be used beside a saved scan'],
    [['scan', 'none.yml', '--accept'], 'cannot write to none.yml'],
    [[...SCAN, '--liveness', '/healthz'], 'liveness'],
    [[...SCAN, '--output', 'plain.cjs'], 'exists already'],
    [[...SCAN, '--patience', 'long'], 'patience'],
    [[...SCAN, '--rate', 'fast'], 'rate'],
    [[...SCAN, '--ready-timeout', 'soon'], 'ready_timeout'],
    [[...SCAN, '--header', 'Bearer abc'], 'Header 1 is not a name, a colon and a value'],
    [[...SCAN, '--compose', 'none.yml'], 'there is no file none.yml'],
  ])('refuses %j', async ([args, words], t) => {
    const workspace = await createWorkspace(t, { files: { 'plain.cjs': '' } })
    const { code, output } = await workspace.cli(args)
    t.expect([code, output]).toEqual([2, t.expect.stringContaining(words)])
  })

  test("without a sandbox finds short connections, and leaves alone another program's, a shared dependency's and another machine", async (t) => {
    const { workspace, namespace } = await arrange(t, ['http-8081', 'redis'])
    const far = await createNamespace(t)
    await connect(t, [namespace, far])
    await far
      .start([
        process.execPath,
        '-e',
        "require('http').createServer((_, r) => setTimeout(() => r.end(), 20)).listen(80, () => console.log('up'))",
      ])
      .waitForOutput(/up/)
    const neighbour = namespace.start([
      process.execPath,
      '-e',
      `setInterval(() => fetch('${STOCK_URL}/stock', { signal: AbortSignal.timeout(30_000), headers: { connection: 'close' } })
        .then((answer) => console.log(answer.status), (error) => console.log(error.cause?.code ?? error.message)), 100)`,
    ])
    const chatter = namespace.start(['sh', '-c', 'while redis-cli ping; do sleep 0.1; done'])
    const { result, output } = await workspace.cli(
      [...SCAN, '--no-sandbox', '--start', plain(`http://${far.address}`)],
      {
        env: { STOCK_URL },
      },
    )
    t.expect([result.verdict, result.experiments[0].scan.dependencies], output).toMatchObject([
      'passed',
      [
        { name: 'http-80', trials: [], note: t.expect.stringContaining('another machine') },
        { name: 'http-8081', required_by: ['checkout'] },
      ],
    ])
    const heard = await Promise.all(
      [neighbour, chatter].map(async (one) => [...new Set((await one.stop()).stdout.trim().split('\n'))]),
    )
    t.expect(heard).toEqual([['200'], ['PONG']])
    t.expect((await namespace.snapshot()).nftables).toBe('')
  })
})
