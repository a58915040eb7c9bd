// What a scan finds of containers whose connections come late, last a moment, or go through a volume.
import { afterAll, beforeAll, describe, test } from 'vitest'
import { bugsIn } from '../corpus/corpus.js'
import { createProject } from '../testbed/compose.js'
import { startCompose } from '../testbed/dependencies.js'
import { needs } from '../testbed/needs.js'
import { program, signal } from '../testbed/process.js'
import { PLAINLY } from '../testbed/sandbox.js'
import { createScope } from '../testbed/scope.js'

const SERVER = program('service', { host: '::', port: 8081 })
const SOCKET = '/shared/ledger.sock'

describe.runIf(needs('containers', 'docker-compose')).concurrent('a scan of containers', { timeout: 240_000 }, () => {
  const suite = createScope()
  let daemon
  beforeAll(async () => (daemon = await startCompose(suite)))
  afterAll(suite.close)

  const api = (port, settings, more) =>
    daemon.service(program('dialler', { port: 8080, ...settings }), { ports: [`${port}:8080`], ...more })
  const scan = (port, ...more) => [
    'scan',
    '--url',
    `http://127.0.0.1:${port}/`,
    '--patience',
    '2s',
    ...PLAINLY,
    ...more,
  ]

  test('tests a dependency that is first dialled 12 s after the start', async (t) => {
    const late = { url: 'http://stock:8081', after: 12_000 }
    const { port, workspace } = await createProject(t, daemon, ({ name, port }) => ({
      'compose.yml': { name, services: { stock: daemon.service(SERVER), api: api(port, { late }) } },
    }))
    const { result, output } = await workspace.cli(scan(port, '--compose', 'compose.yml'))
    t.expect(bugsIn(result), output).toEqual({ stock: ['hang'] })
    t.expect(output).not.toMatch(/no traffic/)
    t.expect(result.experiments[0].scan.unseen).toMatch(/^In containers, .* while its container started/)
  })

  test('lists what was dialled for a moment and a shared Unix socket, and not what only refused', async (t) => {
    // Servers on the machine get no trials, which keeps this short.
    const addresses = [
      { host: '10.93.0.1', port: 8081 },
      { host: 'fd00:93::1', port: 8081 },
      { host: 'ledger', port: 9 },
    ]
    const volumes = ['shared:/shared']
    const ledger = `require('net').createServer((client) => client.on('error', () => {})).listen('${SOCKET}')`
    const { port, workspace } = await createProject(t, daemon, ({ name, port }) => ({
      'compose.yml': {
        name,
        services: {
          ledger: daemon.service([process.execPath, '-e', ledger], { volumes }),
          api: api(port, { brief: { after: 15_000, addresses }, socket: SOCKET }, { volumes }),
        },
        volumes: { shared: {} },
        networks: {
          default: { enable_ipv6: true, ipam: { config: [{ subnet: '10.93.0.0/24' }, { subnet: 'fd00:93::/64' }] } },
        },
      },
    }))
    await daemon.namespace.start(SERVER).waitForOutput(/\n/)
    const { result, output } = await workspace.cli(scan(port, '--compose', 'compose.yml'))
    const found = result.experiments[0].scan.dependencies.map(({ address }) => address)
    t.expect(found.sort(), output).toEqual([SOCKET, '10.93.0.1:8081', '[fd00:93::1]:8081'])
    t.expect(result.verdict).toBe('inconclusive')
    t.expect(output).toMatch(/ledger at \S+: Not tested. A container is connected to its Unix socket/)
  })

  test('follows those that were running already through a restart, and leaves no rule after kill -9', async (t) => {
    const late = { url: 'http://stock:8081', after: 20_000 }
    const worker = daemon.service(program('dialler', { port: 8080 }))
    const { port, workspace, sh } = await createProject(t, daemon, ({ name, port }) => ({
      'compose.yml': { name, services: { api: api(port, { late }), worker, stock: daemon.service(SERVER) } },
    }))
    await sh('docker-compose up --detach')
    const pidOf = (service) => sh(`docker inspect --format '{{.State.Pid}}' $(docker-compose ps --quiet ${service})`)
    const listing = async (service) => sh(`nsenter --target ${await pidOf(service)} --net nft list tables`)
    const countIn = async (service) => (await listing(service)).match(/chaos_/g)?.length ?? 0
    const tables = () => Promise.all(['api', 'worker', 'stock'].map(countIn))
    const poll = { timeout: 30_000, interval: 500 }

    const run = workspace.startCli(scan(port, '--environment', 'test'))
    await t.expect.poll(tables, poll).toEqual([1, 1, 1])
    await sh('docker-compose restart --timeout 5 worker')
    await run.waitForOutput(/stock is slow: \+/, { timeout: 90_000 })
    t.expect(await tables()).toEqual([1, 1, 2])
    signal(run.pid, 'SIGKILL')
    t.expect((await run.done).signal).toBe('SIGKILL')
    await t.expect.poll(tables, poll).toEqual([0, 0, 0])
  })
})
