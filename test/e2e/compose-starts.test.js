// Which files and which containers a run takes for its Compose project, and when it takes them to be ready.
import { afterAll, beforeAll, describe, test } from 'vitest'
import { createProject } from '../testbed/compose.js'
import { startCompose } from '../testbed/dependencies.js'
import { probing } from '../testbed/experiment.js'
import { needs } from '../testbed/needs.js'
import { program } from '../testbed/process.js'
import { createScope } from '../testbed/scope.js'

const IDLE = ['sleep', '600']
const STOCK = program('service', { host: '::', port: 8081 })
const API = program('caller', { port: 8080, routes: { '/stock': 'http://stock:8081' } })
const ASK = 'curl -sf -o /dev/null http://stock:8081'

const breaking = (port) => ({
  dependencies: [{ name: 'stock', address: 'http://stock:8081' }],
  faults: [{ type: 'http_error', dependency: 'stock' }],
  checks: [],
  ...probing(`http://127.0.0.1:${port}/stock`),
  success_criteria: ['recovery_time < 1m'],
})

describe.runIf(needs('containers', 'docker-compose')).concurrent('a Compose project', { timeout: 240_000 }, () => {
  const suite = createScope()
  let daemon
  beforeAll(async () => (daemon = await startCompose(suite)))
  afterAll(suite.close)

  const project = (t, describe, options) => createProject(t, daemon, describe, options)
  const withServices = (t, services, options) =>
    project(t, ({ name, port }) => ({ 'compose.yml': { name, services: services({ name, port }) } }), options)
  const api = (port, more) => daemon.service(API, { ports: [`${port}:8080`], ...more })

  /** Each file adds a service of its own name. */
  const layered = ({ name }) => ({
    'compose.yml': { name, services: { base: daemon.service(IDLE) } },
    'compose.override.yml': { services: { override: daemon.service(IDLE) } },
    'ci: one.yml': { services: { ci: daemon.service(IDLE) } },
  })

  test.for([
    ['compose.yml', 'base override'],
    [['compose.yml'], 'base'],
    [['compose.yml', 'ci: one.yml'], 'base ci'],
  ])('given as %j has the services %s, for scripts too', async ([compose, services], t) => {
    const { run, workspace } = await project(t, layered)
    const { result, output } = await run({ compose, setup: ['docker-compose config --services | sort | xargs >seen'] })
    const started = result.experiments[0].processes.map(({ name }) => name).sort()
    t.expect([started.join(' '), workspace.read('seen').trim()], output).toEqual([services, services])
  })

  test('is merged from each --compose and each line of the input, and saved and exported with all its files', async (t) => {
    const { workspace, port } = await project(t, layered)
    const [url, files] = [`http://127.0.0.1:${port}/stock`, ['compose.yml', 'ci: one.yml']]
    const patient = program('caller', { port: 8080, routes: { '/stock': 'http://stock:8081' }, timeout: 60_000 })
    workspace.write({
      [files[1]]: { services: { stock: daemon.service(STOCK), api: api(port, { command: patient }) } },
    })
    const flags = [...files.flatMap((file) => ['--compose', file]), '--patience', '2s', '--output', 'scan.yml']
    const { result, output } = await workspace.cli(['scan', '--url', url, '--trial', 'hang', ...flags])
    const [{ processes, scan }] = result.experiments
    t.expect(processes.map(({ name }) => name).sort(), output).toEqual(['api', 'base', 'stock'])

    const merged = /--file=\S+\/compose\.yml '--file=\S+\/ci: one\.yml'/
    for (const file of [`reports/${scan.findings[0].experiment}`, 'scan.yml'])
      t.expect((await workspace.cli(['plan', file])).output).toMatch(merged)
    t.expect((await workspace.action({ inputs: { url, compose: files.join('\n') } })).output).toMatch(merged)
  })

  test('never stands for a stack of the same name from other files', async (t) => {
    const { name, port, run, sh, workspace } = await project(t, ({ name, port }) => ({
      'compose.yml': { name, services: { db: daemon.service(IDLE), cache: daemon.service(IDLE), api: api(port) } },
      'other/compose.yml': { name, services: { db: daemon.service(IDLE) } },
    }))
    await sh('docker-compose up --detach')
    const pausing = (container, more) =>
      run({
        compose: 'other/compose.yml',
        faults: [{ type: 'container_pause', target: { container }, indirect: true }],
        ...more,
      })
    t.expect((await pausing('db')).result.verdict).toBe('passed')
    t.expect((await pausing('cache')).result.reason).toBe('No running container is called "cache".')
    t.expect((await pausing('db', probing(`http://127.0.0.1:${port}/`))).result.reason).toBe(
      `The container ${name}-api-1, which was brought up from ${workspace.dir}/compose.yml, holds 127.0.0.1:${port}, which the run needs.`,
    )
    const own = `--filter=label=com.docker.compose.project=${name}`
    t.expect(await sh(`docker events --since=0 --until=$(date +%s.%N) --filter=event=pause ${own}`)).toBe('')
  })

  test('has a container_name as a target while a stopped container holds it, and a container called api-1 is itself', async (t) => {
    const { name, run, sh, workspace } = await withServices(t, ({ name }) => ({
      [name]: daemon.service(IDLE, { container_name: `the-${name}`, network_mode: 'none' }),
    }))
    const pause = (container) => [{ type: 'container_pause', target: { container }, indirect: true }]
    await sh('docker-compose create')
    const copied = await run({ faults: pause(`the-${name}`) })
    t.expect(copied.result.verdict, copied.output).toBe('passed')

    workspace.write({ 'compose.yml': { name, services: { [`x${name}`]: daemon.service(IDLE) } } })
    await sh('docker-compose up --detach --remove-orphans')
    const { id } = await daemon.startContainer({ name: `x${name}-1` })
    const { result, output } = await run({ compose: undefined, faults: pause(`x${name}-1`) })
    t.expect(result.verdict, output).toBe('passed')
    t.expect(
      await sh(`docker events --since=0 --until=$(date +%s.%N) --filter=event=pause --filter=container=${id}`),
    ).not.toBe('')
  })

  test('may wait for its database by crashing', async (t) => {
    const { port, run } = await withServices(t, ({ port }) => ({
      stock: daemon.service(['sh', '-c', 'sleep 4; exec "$$@"', 'sh', ...STOCK]),
      api: api(port, { command: ['sh', '-c', `sleep 1.5; ${ASK} && exec "$$@"`, 'sh', ...API], restart: 'on-failure' }),
      worker: daemon.service(['sh', '-c', `${ASK} && exec sleep 600`], { restart: 'on-failure' }),
    }))
    const { result, output } = await run(breaking(port))
    t.expect([result.verdict, result.experiments[0].faults[0].landed], output).toEqual(['passed', true])
  })

  test('that never stops crashing says so, with its log', async (t) => {
    const { run } = await withServices(t, () => ({
      api: daemon.service(['sh', '-c', 'echo no such host; exit 3'], { restart: 'always' }),
    }))
    t.expect((await run({ ready_timeout: '3s' })).output).toMatch(/api keeps restarting[^]*no such host/)
  })

  test("is ready as soon as its healthcheck passes, long before Docker's first, or within its start_period", async (t) => {
    const slow = (healthcheck) =>
      daemon.service(['sh', '-c', 'sleep 3; touch /tmp/up; exec sleep 600'], {
        healthcheck: { interval: '10m', ...healthcheck },
      })
    const { run } = await withServices(t, () => ({
      shell: slow({ test: 'test -e /tmp/up', start_period: '1m' }),
      plain: slow({ test: ['CMD', 'test', '-e', '/tmp/up'], start_period: '1m' }),
    }))
    const setup = ['shell', 'plain'].map((service) => `docker-compose exec -T ${service} test -e /tmp/up`)
    const { result, output } = await run({ ready_timeout: '500ms', setup })
    t.expect(result.verdict, output).toBe('passed')
  })

  test('has its jobs run once by a scan, and none of them is a crash', async (t) => {
    const job = (script) => daemon.service(['sh', '-c', script], { depends_on: ['stock'], volumes: ['state:/state'] })
    const { port, workspace } = await project(t, ({ name, port }) => ({
      'compose.yml': {
        name,
        services: {
          stock: daemon.service(STOCK, { volumes: ['state:/state'] }),
          api: api(port),
          seed: job(`echo seed >>/state/runs; for turn in $$(seq 24); do ${ASK}; sleep 0.25; done; true`),
          late: job(`echo late >>/state/runs; until [ -e /state/now ]; do ${ASK}; sleep 0.2; done`),
        },
        volumes: { state: {} },
      },
    }))
    const inside = 'docker-compose exec -T stock'
    const ending = `[ "$(curl -so /dev/null -w '%{http_code}' 127.0.0.1:${port}/stock)" != 521 ] || ${inside} touch /state/now`
    const scan = {
      name: 'Scan',
      target: { environment: 'test' },
      compose: 'compose.yml',
      setup: [`while sleep 0.5; do ${ending}; done >/dev/null 2>&1 &`],
      teardown: [`${inside} sh -c 'sort /state/runs; ls /state/now' | xargs >seen`],
      probes: [{ name: 'stock', type: 'http', url: `http://127.0.0.1:${port}/stock` }],
      ready_timeout: '20s',
      scan: { patience: '2s', trials: ['slow', 'hang', 'down', 'reset'] },
    }
    workspace.write({ 'scan.json': scan })
    const { output } = await workspace.cli(['run', 'scan.json', '--confirm=true'])
    t.expect(output).toMatch(/stock is down: /)
    t.expect(output).not.toMatch(/crash|ended|starting the service again/)
    t.expect(workspace.read('seen'), output).toBe('late seed /state/now\n')
  })

  test('that is stopped with a fixed subnet names the network that is in the way', async (t) => {
    const { name, run, sh } = await project(t, ({ name }) => ({
      'compose.yml': {
        name,
        services: { db: daemon.service(IDLE) },
        networks: { default: { ipam: { config: [{ subnet: '10.91.0.0/24' }] } } },
      },
    }))
    t.expect((await run()).result.verdict).toBe('passed')
    await sh('docker-compose create')
    t.expect((await run()).result.reason).toContain(`10.91.0.0/24, and the network ${name}_default holds`)
  })

  test('says so where network_mode leaves no room for a relay, in a run and in a scan', async (t) => {
    const { port, run, workspace } = await withServices(t, ({ port }) => ({
      stock: daemon.service(STOCK, { ports: [`${port}:8080`] }),
      api: daemon.service(program('caller', { port: 8080, routes: { '/stock': 'http://127.0.0.1:8081' } }), {
        network_mode: 'service:stock',
      }),
    }))
    const cause = /(api and stock|stock and api) share one network through `network_mode`/
    t.expect((await run(breaking(port))).result.reason).toMatch(cause)
    const scan = await workspace.cli(['scan', '--compose', 'compose.yml', '--url', `http://127.0.0.1:${port}/stock`])
    t.expect([scan.result.verdict, scan.output]).toEqual(['inconclusive', t.expect.stringMatching(cause)])
  })

  test('says so where Docker runs rootless', async (t) => {
    const docker = `#!/bin/sh\ncase $* in *SecurityOptions*) echo '[name=seccomp name=rootless]'; exit; esac
      PATH=\${PATH#*:} exec docker "$@"`
    const services = ({ port }) => ({ stock: daemon.service(STOCK), api: api(port) })
    const { port, run } = await withServices(t, services, { bin: { docker } })
    t.expect((await run(breaking(port))).result.reason).toMatch(/^Docker runs rootless, so no relay/)
  })
})
