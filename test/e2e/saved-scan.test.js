// A scan that an earlier release saved, and the faults of written experiments that the scan's trials brought.
import { describe, test } from 'vitest'
import { parse } from 'yaml'
import { node, startDependencies } from '../corpus/corpus.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'

const URL = 'http://127.0.0.1:8080/checkout'

/** As 1.1 writes it with --output and --accept. The last three keys of `scan` were added, for a shorter run. */
const SAVED = `# The scan fails on a finding that is not \`known\`, and when a probe comes to need what is \`optional\`.
name: Scan of /checkout
target:
  environment: test
background:
  - ${JSON.stringify(node('sessions'))}
probes:
  - name: checkout
    type: http
    url: ${URL}
recovery_timeout: 5s
scan:
  patience: 2s
  known:
    # Until the client is replaced.
    - dependency: redis
      finding: crash
      reason: Accepted when the scan was saved
    - dependency: redis
      finding: hang
      reason: Accepted when the scan was saved
  skip: [outage, flaky, bad_reply]
  copies: 3
  watch: 0s
`

describe.runIf(needs('namespaces', 'redis-server')).concurrent('with a real Redis', { timeout: 300_000 }, () => {
  async function arrange(t, files) {
    const namespace = await startDependencies(t, ['redis', 'http-8081'])
    return { leftovers: await watchLeftovers(namespace), ...(await createWorkspace(t, { namespace, files })) }
  }

  test('a scan of 1.1 loads, and --accept brings it up to date', async (t) => {
    const { cli, read } = await arrange(t, { 'scan.yml': SAVED })
    const accepted = await cli(['scan', 'scan.yml', '--accept'])
    t.expect([accepted.code, read('scan.yml')], accepted.output).toEqual([
      0,
      t.expect.stringContaining('# Until the client'),
    ])
    t.expect(parse(read('scan.yml')).scan).toMatchObject({
      trials: t.expect.arrayContaining(['hang', 'half_open', 'stop']),
      known: [
        { finding: 'crash', error: t.expect.stringContaining("Unhandled 'error' event") },
        { finding: 'hang' },
        { dependency: 'redis', finding: 'no_recovery' },
      ],
    })
    const again = await cli(['scan', 'scan.yml', '--trial', 'redis/half_open,redis/restart'])
    t.expect([again.code, again.result.reason], again.output).toEqual([
      0,
      t.expect.stringMatching(/^No new finding .* 2 known/),
    ])
  })

  const experiment = (way, fault, criterion, more) => ({
    name: 'Written',
    target: { environment: 'test' },
    background: [{ name: 'api', run: `WAY='${way}' ${node('careless')}` }],
    probes: [{ type: 'http', url: URL, rate: 10, timeout: '3s', ...more?.probe }],
    dependencies: more?.dependencies,
    faults: [fault],
    baseline: '2s',
    duration: '5s',
    recovery_timeout: '8s',
    success_criteria: [criterion],
  })

  test.for([
    experiment('half open', { type: 'half_open', dependency: 'cache' }, 'recovery_time < 10s', {
      dependencies: [{ name: 'cache', address: '127.0.0.1:6379' }],
    }),
    experiment('trickle', { type: 'http_drip', dependency: 'stock' }, 'timeouts < 1', {
      dependencies: [{ name: 'stock', address: 'http://127.0.0.1:8081' }],
      probe: { expect: { status: [200, 503] } },
    }),
  ])('$faults.0.type fails its bug, and passes the twin', async (written, t) => {
    const { cli, leftovers } = await arrange(t, { 'a.json': written })
    for (const [FIXED, verdict] of [
      [undefined, 'failed'],
      ['1', 'passed'],
    ]) {
      const { result, output } = await cli(['run', 'a.json'], { env: { FIXED } })
      t.expect(result.verdict, output).toBe(verdict)
    }
    await t.expect.poll(leftovers).toEqual([])
  })

  test('process_kill starts a command again, whose next crash is no longer meant', async (t) => {
    const kill = { type: 'process_kill', command: 'api', signal: 'SIGTERM', restart: true }
    const sound = experiment('abrupt', kill, 'recovery_time < 15s')
    const frail = { ...sound, background: [{ name: 'api', run: `mkdir lock; ${sound.background[0].run}` }] }
    const { cli, leftovers } = await arrange(t, { 'a.json': { ...sound, recovery_timeout: '20s' }, 'b.json': frail })
    const { result, output } = await cli(['run', 'a.json', '--confirm'])
    t.expect([result.verdict, result.experiments[0].processes], output).toMatchObject([
      'passed',
      [{ restarts: 1, crashed: false }],
    ])
    t.expect((await cli(['run', 'b.json', '--confirm'])).result.reason).toMatch(/api exited with status 1.*File exists/)
    await t.expect.poll(leftovers).toEqual([])
  })

  test('a client whose only defence is TCP keep-alive gives a half-open connection up', async (t) => {
    const service = `const net = require('node:net')
      const open = () => net.connect({ host: '127.0.0.1', port: 6379, keepAlive: true, keepAliveInitialDelay: 1000 })
        .on('error', () => {}).on('close', () => setTimeout(open, 100)).resume().write('*2\\r\\n$9\\r\\nSUBSCRIBE\\r\\n$1\\r\\na\\r\\n')
      open()
      require('node:http').createServer((_, response) => response.end()).listen(8080)`
    const { cli } = await arrange(t, { 'listener.cjs': service })
    const { result, output } = await cli([
      'scan',
      '--start',
      `${process.execPath} listener.cjs`,
      '--url',
      URL,
      '--trial',
      'redis/half_open',
    ])
    t.expect(result.experiments[0].scan.dependencies[0].trials, output).toMatchObject([
      { outcome: t.expect.stringMatching(/^recovers in/) },
    ])
  })
})
