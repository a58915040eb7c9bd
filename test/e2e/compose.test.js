// `compose`, `setup` and `teardown`, with a real dockerd and Compose.
import { afterAll, beforeAll, describe, test } from 'vitest'
import { eachInTurn, expectEachLanded, startCompose } from '../testbed/dependencies.js'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { journals, MARKER } from '../testbed/leftovers.js'
import { needs } from '../testbed/needs.js'
import { program } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope, waitFor } from '../testbed/scope.js'

describe.concurrent('setup and teardown', () => {
  const note = (word) => `echo ${word} >>log`
  const fields = {
    setup: [note('setup')],
    teardown: [note('teardown')],
    background: [`${note('background')}; exec sleep 600`],
    faults: [MARKER],
  }

  test.for(['its end', 'SIGINT', 'SIGKILL'])('run around the service, through %s', async (how, t) => {
    const workspace = await createWorkspace(t)
    const run = await holdFaults(workspace, fields)
    if (how !== 'its end') run.kill(how)
    await run.release()
    await t.expect.poll(() => workspace.read('log'), { timeout: 20_000 }).toBe('setup\nbackground\nteardown\n')
  })

  test('a teardown that the guard has run is not run again by a sweep', async (t) => {
    const workspace = await createWorkspace(t)
    const run = await holdFaults(workspace, fields)
    run.kill('SIGKILL')
    await waitFor('the guards to end', () => workspace.processes().length === 0)
    const { code, output } = await workspace.cli(['stop'])
    t.expect([code, workspace.read('log'), journals(workspace)]).toEqual([0, 'setup\nbackground\nteardown\n', []])
    t.expect(output).not.toContain('teardown')
  })

  test('have the secrets of their .env files masked, and not their placeholders', async (t) => {
    const files = {
      'a.json': quick({
        ...fields,
        setup: ['echo Error: $(cat .env api/test.env .env.example) test change-me; exit 1'],
      }),
      '.env': 'DB_PASSWORD=first-word\nSECRET_KEY=test\n',
      'api/test.env': 'export API_TOKEN="second-word"\nTLS_KEY=../a.json\n',
      '.env.example': 'DB_PASSWORD=change-me\n',
    }
    const workspace = await createWorkspace(t, { files })
    const { result } = await workspace.cli(['run', 'a.json', '--confirm=true'])
    t.expect(result.reason).toContain(
      'DB_PASSWORD=*** SECRET_KEY=*** export API_TOKEN="***" TLS_KEY=../a.json DB_PASSWORD=*** test change-me',
    )
  })

  test('a setup that fails starts nothing, says why, and is torn down', async (t) => {
    const failing = quick({ ...fields, setup: ['echo "Error: no such table" >&2; exit 3', note('later')] })
    const workspace = await createWorkspace(t, { files: { 'a.json': failing } })
    const { code, result } = await workspace.cli(['run', 'a.json', '--confirm=true'])
    t.expect([code, result.reason]).toEqual([5, 'A command of `setup` exited with status 3: Error: no such table'])
    t.expect(workspace.read('log')).toBe('teardown\n')
  })

  test('a teardown that fails is an error, and stays in the journal; a plan shows both and runs neither', async (t) => {
    const experiment = quick({
      ...fields,
      teardown: ['echo busy; test -e mended', 'seq 9 >&2'],
      checks: [{ name: 'ok', run: 'true' }],
    })
    const workspace = await createWorkspace(t, { files: { 'a.json': experiment } })
    t.expect((await workspace.cli(['plan', 'a.json'])).output).toMatch(
      /echo setup[^]*echo background[^]*test -e mended/,
    )
    t.expect(workspace.read('log')).toBeUndefined()
    const { code, result } = await workspace.cli(['run', 'a.json', '--confirm=true'])
    t.expect([code, result.reason]).toEqual([
      5,
      t.expect.stringMatching(/`teardown`.*status 1: busy \(It was: echo busy; test -e mended\)/),
    ])
    workspace.write({ mended: '' })
    t.expect([(await workspace.cli(['stop'])).code, journals(workspace)]).toEqual([0, []])
  })
})

describe.runIf(needs('containers', 'docker-compose')).concurrent('a Compose project', { timeout: 240_000 }, () => {
  const suite = createScope()
  let daemon
  let projects = 0
  beforeAll(async () => (daemon = await startCompose(suite)))
  afterAll(suite.close)

  /** `api` and `worker` both call `stock`, and `api` also calls `other`. The probes reach each at its published port. */
  async function shop(t, { api, secrets, volumes, ...more } = {}) {
    const [name, port] = [`shop${++projects}`, 18_000 + projects * 10]
    const server = daemon.service(program('service', { host: '::', port: 8081 }), { volumes: ['data:/tmp'] })
    const caller = (published, routes, settings) =>
      daemon.service(program('caller', { port: 8080, routes, ...settings }), {
        ports: [`${published}:8080`],
        depends_on: ['stock'],
        restart: 'always',
      })
    const services = {
      stock: server,
      api: caller(port, { '/stock': 'http://stock:8081' }, api),
      worker: caller(port + 1, { '/other': 'http://stock:8081' }),
      ...more,
    }
    const files = { 'compose.yml': { name, services, volumes: { data: {}, ...volumes }, secrets } }
    const workspace = await createWorkspace(t, { namespace: daemon.namespace, env: daemon.env, files })
    const compose = (...args) =>
      daemon.namespace.run(['docker-compose', ...args], { cwd: workspace.dir, env: daemon.env })
    const fields = {
      compose: 'compose.yml',
      dependencies: [{ name: 'stock', address: 'http://stock:8081', client: 'api' }],
      faults: [{ type: 'http_error', dependency: 'stock' }],
      ...probing(`http://127.0.0.1:${port}/stock`),
    }
    function start(own) {
      workspace.write({ 'a.json': quick({ ...fields, ...own }) })
      return workspace.startCli(['run', 'a.json', '--confirm=true'])
    }
    return { name, port, workspace, compose, start, run: (own) => start(own).done }
  }

  test("gets each fault between two of its services and on no other's traffic, and is taken down", async (t) => {
    const twin = daemon.service(['sleep', '600'], { deploy: { replicas: 2 }, stop_signal: 'SIGKILL' })
    const { name, port, run } = await shop(t, { twin })
    const fields = eachInTurn(`http://127.0.0.1:${port}`)
    fields.probes[1].url = `http://127.0.0.1:${port + 1}/other`
    const done = await run(fields)
    expectEachLanded(t.expect, done)
    t.expect(done.result.experiments[0].processes.map((one) => one.name).sort()).toEqual([
      'api',
      'stock',
      'twin-1',
      'twin-2',
      'worker',
    ])
    t.expect(await daemon.remains(name)).toBe('')
  })

  test('keeps the fault on a client that restarts, and that restart is its crash unless a fault meant it', async (t) => {
    const { port, run } = await shop(t)
    const lateCall = `sleep 5; [ "$(busybox wget -S -O- http://127.0.0.1:${port}/stock 2>&1 | grep -c 503)" -gt 0 ]`
    const faults = [
      { type: 'http_error', dependency: 'stock' },
      {
        type: 'command',
        inject: 'docker-compose restart -t 1 api; touch on',
        revert: 'rm -f on',
        check: 'test -e on',
        start_after: '500ms',
      },
    ]
    const { result, output } = await run({
      faults,
      duration: '12s',
      success_criteria: [],
      checks: [{ name: 'still', run: lateCall, when: 'during' }],
    })
    t.expect(result.experiments[0].criteria, output).toMatchObject([{ status: 'met' }])
    t.expect(result.reason).toMatch(/^api exited with status/)
  })

  test('is failed by the crash of one of its services, with its error', async (t) => {
    const { run } = await shop(t, {
      api: { frail: true },
      stock: daemon.service(program('service', { host: '::', port: 8081 })),
    })
    const { result, output } = await run({
      faults: [{ type: 'lost_reply', dependency: 'stock', percent: 100 }],
      success_criteria: ['recovery_time < 1m'],
    })
    t.expect([result.verdict, result.reason], output).toEqual([
      'failed',
      t.expect.stringMatching(/^api exited with status 1, .* into lost_reply: Error: .*(ECONNRESET|hang up)/),
    ])
  })

  test('has services that can be targets, though a plan starts none', async (t) => {
    const { name, workspace, run } = await shop(t)
    const { result, output } = await run({
      dependencies: [],
      faults: [{ type: 'container_pause', target: { container: 'stock' } }],
      duration: '2s',
    })
    t.expect([result.verdict, result.experiments[0].faults[0].landed], output).toEqual(['failed', true])
    t.expect((await workspace.cli(['plan', 'a.json'])).output).toMatch(/up --detach[^]*on container stock/)
    t.expect(await daemon.remains(name)).toBe('')
  })

  test('that was up is used and left up, and the data of one that was stopped is left alone', async (t) => {
    const { name, compose, run } = await shop(t)
    await compose('up', '--detach')
    const before = await daemon.remains(name)
    const outcomes = async () => Object.keys((await run()).result.experiments[0].probes[0].during.outcomes)
    t.expect(await outcomes()).toContain('503')
    t.expect((await compose('ps', '--quiet')).split('\n')).toHaveLength(3)
    await compose('stop', '-t', '0')
    t.expect(await outcomes()).toContain('503')
    t.expect(await daemon.remains(name)).toBe(before)
  })

  test('whose network a container from outside has joined is an error that names the network', async (t) => {
    const { name, workspace, run } = await shop(t)
    const network = '--network="$COMPOSE_PROJECT_NAME"_default'
    const { result } = await run({
      setup: [`docker run -d --name=guest ${network} -v /usr:/usr:ro testbed/host sleep 600`],
    })
    t.expect(result.reason).toMatch(
      new RegExp(`Docker keeps the network ${name}-chaos-\\S+_default\\. Another container`),
    )
    await daemon.docker('rm', '--force', 'guest')
    t.expect([(await workspace.cli(['stop'])).code, await daemon.remains(name)]).toEqual([0, ''])
  })

  test.for(['before', 'during'])(
    'gives no fault to a container from outside that joins %s the run',
    async (when, t) => {
      const { name, port, compose, start } = await shop(t)
      await compose('up', '--detach')
      const asking = 'for turn in 1 2 3 4 5; do curl -s -o /dev/null -w "%{http_code} " http://stock:8081; done'
      const guest = ['run', `--name=${name}-guest`, `--network=${name}_default`, '--volume=/usr:/usr:ro']
      if (when === 'before') await daemon.docker(...guest, '--detach', 'testbed/host', 'sleep', '600')
      const run = start({ dependencies: [{ name: 'stock', address: 'http://stock:8081' }], duration: '60s' })
      await run.waitForOutput(/^ {2}during/m, { timeout: 120_000 })
      const status = () => daemon.namespace.run(['curl', '-so/dev/null', '-w%{http_code}', `127.0.0.1:${port}/stock`])
      await t.expect.poll(status, { timeout: 10_000 }).toBe('503')
      const enter = when === 'before' ? ['exec', `${name}-guest`] : [...guest, 'testbed/host']
      t.expect([await daemon.docker(...enter, 'sh', '-c', asking), await status()]).toEqual([
        '200 200 200 200 200',
        '503',
      ])
      run.kill('SIGINT')
      await run.done
    },
  )

  test("has its containers' secrets masked in their logs, and their names left readable", async (t) => {
    const talker = daemon.service(
      [
        'sh',
        '-c',
        'while echo "using $$API_TOKEN $$(cat /run/secrets/db) $$1"; do sleep 0.2; done',
        '--requirepass',
        'in-a-flag',
      ],
      {
        secrets: ['db'],
        env_file: 'app.env',
        stop_signal: 'SIGKILL',
      },
    )
    const { workspace, run } = await shop(t, { talker, secrets: { db: { file: 'db.txt' } } })
    workspace.write({ 'app.env': 'API_TOKEN=tok9f8e7d6c\nDB_PASSWORD=stock\n', 'db.txt': 'from-a-file\n' })
    const { result } = await run()
    const { processes } = result.experiments[0]
    t.expect(processes.map(({ name }) => name).sort()).toEqual(['api', 'stock', 'talker', 'worker'])
    t.expect(workspace.read(`reports/${processes.find(({ name }) => name === 'talker').log}`)).toContain(
      'using *** *** ***',
    )
    t.expect(JSON.stringify(result)).not.toContain('tok9f8e7d6c')
  })

  test('is no part of a scanned service that has the same port on another address', async (t) => {
    const namesake = daemon.service(program('service', { host: '::', port: 8081 }), { ports: ['127.0.0.2:17999:8081'] })
    const { workspace, compose } = await shop(t, { namesake })
    await compose('up', '--detach')
    const start = `${process.execPath} -e 'http.createServer((_, answer) => answer.end()).listen(17999, "127.0.0.1")'`
    const { result, output } = await workspace.cli(['scan', '--start', start, '--url', 'http://127.0.0.1:17999/'])
    await compose('down', '-t', '0')
    t.expect(result.reason, output).toContain('connected to nothing')
    t.expect(result.experiments[0].processes).toMatchObject([{ name: t.expect.stringContaining('node') }])
  })

  test('that is partly up says what is missing', async (t) => {
    const { compose, run } = await shop(t)
    await compose('up', '--detach', 'api')
    t.expect((await run()).result.experiments[0].warnings).toContainEqual(t.expect.stringContaining('without worker.'))
    await compose('rm', '--force', '--stop', 'api')
    t.expect((await run()).result.reason).toMatch(/without .*api.* Nothing listens where the probes go/)
  })

  test("that does not come up shows the failing service's log, and is taken down", async (t) => {
    const migrate = daemon.service(['sh', '-c', 'echo "FATAL: no such role for $$API_TOKEN"; exit 2'], {
      environment: { API_TOKEN: 'tok9f8e7d6c' },
    })
    const waiting = daemon.service(['sleep', '600'], {
      depends_on: { migrate: { condition: 'service_completed_successfully' } },
    })
    const { name, run } = await shop(t, { migrate, waiting })
    const { code, output } = await run()
    t.expect([code, output]).toEqual([
      5,
      t.expect.stringMatching(/migrate exited with status 2[^]*FATAL: no such role for \*\*\*/),
    ])
    t.expect(await daemon.remains(name)).toBe('')
  })

  test.for(['setup', 'during'])(
    'is taken down after kill -9 in %s, and the sweep spares a later one',
    async (phase, t) => {
      const { name, compose, start, workspace } = await shop(t)
      const run = start({ duration: '60s' })
      await run.waitForOutput(new RegExp(`^ {2}${phase}`, 'm'), { timeout: 120_000 })
      await waitFor('a part of it', () => daemon.remains(name))
      run.killGroup('SIGKILL')
      await waitFor('the guards to end', () => workspace.processes().length === 0, { timeout: 60_000 })
      await t.expect.poll(() => daemon.remains(name), { timeout: 60_000 }).toBe('')

      await compose('create')
      const own = await daemon.remains(name)
      t.expect(own).toContain(`${name}_data`)
      t.expect((await workspace.cli(['stop'])).code).toBe(0)
      t.expect([await daemon.remains(name), journals(workspace)]).toEqual([own, []])
    },
  )
})
