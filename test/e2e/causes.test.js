// A red run says why, with no second tool: crashes, outcomes and logs from real processes.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { probing, quick } from '../testbed/experiment.js'
import { startGitHub } from '../testbed/github.js'
import { startHttp } from '../testbed/http.js'
import { isBroken, MARKER } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'
import { startPostgres } from '../testbed/postgres.js'
import { freePort } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope } from '../testbed/scope.js'
import { serviceCommand, startRedis } from '../testbed/service.js'
import { createShop } from '../testbed/shop.js'

const RUN = ['run', 'trial.json', '--confirm=true']
const REPORTS = ['summary.md', 'report.html', 'junit.xml']
const WHEN_BROKEN = 'until [ -e broken ]; do sleep 0.05; done'
const UNTIL_DONE = { name: 'waits', run: 'until [ -e done ]; do sleep 0.05; done; sleep 0.5', baseline: false }

async function attempt(t, fields, options) {
  const workspace = await createWorkspace(t, options)
  workspace.write({ 'trial.json': quick({ faults: [MARKER], ...fields }) })
  const run = await workspace.cli(RUN)
  return { ...run, ...run.result.experiments[0], workspace }
}

describe.runIf(needs('postgres', 'redis-server')).concurrent('when PostgreSQL restarts', () => {
  async function restart(t, { careful }) {
    const [postgres, redis, workspace, github] = await Promise.all([
      startPostgres(t),
      startRedis(t),
      createWorkspace(t),
      startGitHub(t),
    ])
    const shop = await createShop({ postgres, redis, careful })
    const experiment = quick({
      background: [{ name: 'api', run: shop.command }],
      faults: [{ ...postgres.outage, name: 'db restarts' }],
      probes: ['orders', 'cart'].flatMap((name) => probing(`${shop.url}/${name}`, { name }).probes),
      noise_floor: '1s',
      recovery_timeout: careful ? '10s' : '1s',
      success_criteria: ['cart.error_rate == 0%', 'orders.error_rate == 0%'],
    })
    workspace.write({ 'trial.json': experiment })
    const step = await workspace.action({ github, inputs: { mode: 'run', confirm: true, experiments: 'trial.json' } })
    return { ...step, ...step.result.experiments[0], workspace, comment: github.state.comments[0].body }
  }

  test('a shop that crashes has its exit and its error in the first lines of the comment', async (t) => {
    const { code, comment, processes, workspace, output } = await restart(t, { careful: false })
    const cause = /api exited with status 1, [\d.]+s into .{1,6}db restarts.{1,6}: error: terminating connection/
    t.expect(code).toBe(1)
    t.expect(comment.split('\n').filter(Boolean).slice(0, 3).join('\n')).toMatch(cause)
    for (const report of [output, ...REPORTS.map((name) => workspace.read(`reports/${name}`))])
      t.expect(report).toMatch(cause)
    t.expect(processes).toMatchObject([
      { name: 'api', exit_code: 1, crashed: true, output: t.expect.stringMatching(/^error: terminating/) },
    ])
    t.expect(workspace.read(`reports/${processes[0].log}`)).toMatch(/^listening on.*Unhandled 'error' event/s)
  })

  test('a careful shop loses only its orders, and the comment has what it answered', async (t) => {
    const { criteria, recovered, processes, comment, output } = await restart(t, { careful: true })
    t.expect([criteria.map(({ status }) => status), recovered], output).toEqual([['met', 'missed'], true])
    t.expect(processes).toMatchObject([{ crashed: false, exits: [] }])
    t.expect(comment).toMatch(
      /× status 503.*example of status 503: `(connect ECONNREFUSED|(read|write|connect) (ECONNRESET|EPIPE)|.*database system|.*erminat)/s,
    )
  })
})

describe.concurrent('a background command', () => {
  test('that prints much, binary data and a secret is capped, readable and masked everywhere', async (t) => {
    const noisy = `${WHEN_BROKEN}; echo "first $API_TOKEN"; yes "$API_TOKEN" | head -c 30000000; head -c 100000 /dev/urandom
      printf '\\n\\033[31mFATAL: key %s\\033[0m refused\\n' "$API_TOKEN"; touch done; exit 3`
    const fields = { background: [{ name: 'worker', run: noisy }], checks: [UNTIL_DONE], duration: '60s' }
    const { reason, processes, workspace, output } = await attempt(t, fields, {
      env: { API_TOKEN: 'Hunter2-and-more' },
    })
    const log = workspace.read(`reports/${processes[0].log}`)
    t.expect(reason).toMatch(/^worker exited with status 3, .*: FATAL: key \*\*\* refused$/)
    t.expect(log).toMatch(/^first \*\*\*\n.*left out.*\[binary data\].*refused\n$/s)
    t.expect(log.length).toBeLessThan(300_000)
    t.expect(log).not.toMatch(/(?![\n\t])\p{Cc}/u)
    for (const text of [
      output,
      log,
      ...['result.json', 'audit.jsonl', ...REPORTS].map((name) => workspace.read(`reports/${name}`)),
    ]) {
      t.expect(text).not.toMatch(/Hunter2|and-more/)
    }
  })

  test("has its log replaced by the next run, which leaves the user's own files", async (t) => {
    const fields = (name) => ({ background: [{ name, run: 'echo up' }], checks: [{ name: 'fine', run: 'true' }] })
    const { workspace } = await attempt(t, fields('old'), { files: { 'reports/logs/mine.log': 'mine' } })
    workspace.write({ 'trial.json': quick({ faults: [MARKER], ...fields('new') }) })
    await workspace.cli(RUN)
    t.expect(readdirSync(join(workspace.dir, 'reports/logs'))).toEqual(['mine.log', 'trial--new.log'])
  })

  test('may end when a kill hits its child, but another that follows it down has crashed', async (t) => {
    const port = await freePort()
    const background = [
      { name: 'cache', run: `trap 'touch broken' EXIT; ${serviceCommand({ port })}; exit 1` },
      { name: 'worker', run: `${WHEN_BROKEN}; echo lost the cache; exit 2` },
    ]
    const fields = {
      background,
      faults: [{ type: 'process_kill', port }],
      recovery_timeout: '100ms',
      ...probing(`http://127.0.0.1:${port}/`),
    }
    const { reason, processes } = await attempt(t, fields)
    t.expect(reason).toMatch(/^worker exited with status 2, .* into process_kill: lost the cache$/)
    t.expect(processes.map(({ exit_code, crashed }) => [exit_code, crashed])).toEqual([
      [137, false],
      [2, true],
    ])
  })
})

test("a failing response's secrets are masked before its example is cut", async (t) => {
  const token = `tok-${'A1'.repeat(400)}`
  const workspace = await createWorkspace(t, { env: { API_TOKEN: token } })
  const { url } = await startHttp(t, () => (isBroken(workspace) ? [401, `bad token ${token}, sorry`] : [200]))
  workspace.write({ 'trial.json': quick({ faults: [MARKER], ...probing(url) }) })
  const { result } = await workspace.cli(RUN)
  t.expect(result.experiments[0].probes[0].examples).toEqual([{ outcome: '401', text: 'bad token ***, sorry' }])
})

test('an exception that nothing catches is an error with a result, and the fault is undone', async (t) => {
  const bug = `const timer = setInterval(() => {
    if (!require('fs').existsSync('broken')) return
    clearInterval(timer)
    throw new Error('out of the blue')
  }, 20)`
  const options = { files: { 'bug.cjs': bug }, env: { NODE_OPTIONS: '--require ./bug.cjs' } }
  const { code, reason, faults, workspace } = await attempt(t, { checks: [UNTIL_DONE], duration: '60s' }, options)
  t.expect([code, reason]).toEqual([5, 'Unexpected failure: out of the blue'])
  t.expect([faults[0].removed, isBroken(workspace)]).toEqual([true, false])
})

describe.runIf(needs('containers'))('a target container', () => {
  const suite = createScope()
  let daemon
  beforeAll(async () => (daemon = await startDocker(suite)))
  afterAll(suite.close)

  const member = (service, project = 'shop') => [
    `--label=com.docker.compose.project=${project}`,
    `--label=com.docker.compose.service=${service}`,
  ]

  test('is followed with the rest of its Compose project, and a crash there fails the run by itself', async (t) => {
    const db = await daemon.startContainer({ flags: member('db') })
    const script = `echo watching; while timeout 1 wget -qO- ${db.url} >/dev/null 2>&1; do sleep 0.1; done; echo "Error: lost the db"; exit 4`
    await daemon.startContainer({
      flags: [...member('worker'), '--restart=on-failure:1'],
      command: ['sh', '-c', script],
    })
    await daemon.startContainer({ name: 'stranger' })
    const fields = {
      target: { container: 'db' },
      faults: [{ type: 'container_kill' }],
      duration: '4s',
      ...probing(db.url, { timeout: '500ms' }),
      success_criteria: ['recovery_time < 20s'],
    }
    const { code, reason, processes, workspace } = await attempt(t, fields, {
      namespace: daemon.namespace,
      env: daemon.env,
    })
    const [database, worker] = processes.toSorted((a, b) => a.name.localeCompare(b.name))

    t.expect(code).toBe(1)
    t.expect(reason).toMatch(/^worker exited with status 4, .* into container_kill: Error: lost the db$/)
    t.expect(processes).toHaveLength(2)
    t.expect(database).toMatchObject({ name: 'db', kind: 'container', exit_code: 137, restarts: 1, crashed: false })
    t.expect(worker).toMatchObject({ name: 'worker', exit_code: 4, restarts: 1, crashed: true })
    t.expect(workspace.read(`reports/${worker.log}`)).toMatch(/lost the db\nwatching/)
  })

  test('has its last words, though Docker tells of its exit seconds late', async (t) => {
    const script = 'until [ -e /tmp/cue ]; do sleep 0.1; done; echo "Error: on cue"; exit 4'
    await daemon.startContainer({ flags: member('cache', 'blog') })
    const { pid } = await daemon.startContainer({
      name: 'late',
      flags: member('late', 'blog'),
      command: ['sh', '-c', script],
    })
    const delay = `containerd=$(cat /run/docker/containerd/containerd.pid)
      kill -STOP $containerd; touch /proc/${pid}/root/tmp/cue; sleep 4; kill -CONT $containerd; docker wait late`
    const checks = [{ name: 'delays', run: delay, baseline: false }]
    const fields = { target: { container: 'cache' }, faults: [{ type: 'container_pause' }], duration: '20s', checks }
    const { reason, output } = await attempt(t, fields, { namespace: daemon.namespace, env: daemon.env })
    t.expect(reason, output).toMatch(/^late exited with status 4, .*: Error: on cue$/)
  })
})
