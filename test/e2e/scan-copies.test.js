// Trials side by side, on real copies that share a real PostgreSQL and Redis.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { EXPORT_MARK } from '../../src/engine/own-files.js'
import { bugsIn, node, startDependencies } from '../corpus/corpus.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { PLAINLY, scanArguments, USERS, workspaceOf } from '../testbed/sandbox.js'

const URL = 'http://127.0.0.1:8080/checkout'
const QUICKLY = ['--copies', '3', '--patience', '3s', '--watch', '0']

/** Its front passes each request on over a Unix socket, to a part that asks Redis. It notes each start in three places. */
const WRITER = `const { appendFileSync, rmSync } = require('node:fs'), http = require('node:http'), net = require('node:net')
for (const folder of ['.', process.env.HOME, process.env.TMPDIR]) appendFileSync(folder + '/starts', 'start\\n')
rmSync('inner.sock', { force: true })
http.createServer((_, response) => {
  const link = net.connect(6379, '127.0.0.1').setTimeout(500, () => link.destroy()).on('error', () => {})
  link.on('data', () => (response.end(), link.end())).on('close', () => response.writableEnded || response.writeHead(503).end())
  link.write('*1\\r\\n$4\\r\\nPING\\r\\n')
}).listen('inner.sock')
http.createServer((_, response) => http.get({ socketPath: 'inner.sock' }, (inner) => inner.pipe(response.writeHead(inner.statusCode)))).listen(8080)`

async function setUpWriter(t, user, start = []) {
  const namespace = await createNamespace(t, { hostname: 'localhost' })
  if (start.length === 0) await namespace.start(['redis-server', '--save', '']).waitForOutput(/ready to accept/i)
  const workspace = await workspaceOf(t, namespace, user, { files: { 'writer.cjs': WRITER } })
  const starts = () =>
    [workspace.dir, workspace.environment().HOME, workspace.tmp].map((folder) =>
      readFileSync(join(folder, 'starts'), 'utf8'),
    )
  const args = [...scanArguments([...start, `${process.execPath} writer.cjs`], [URL]), ...QUICKLY, ...PLAINLY]
  return { namespace, workspace, starts, args, leftovers: await watchLeftovers(namespace) }
}

const ONE_START = Array(3).fill('start\n')

describe.runIf(needs('postgres', 'redis-server', 'sudo')).concurrent('copies', { timeout: 300_000 }, () => {
  test.for(Object.keys(USERS))('keep their files and sockets to themselves, as %s', async (user, t) => {
    const { workspace, starts, args, leftovers } = await setUpWriter(t, user)
    const { result, output } = await workspace.cli(args)
    const { scan, verdict } = result.experiments[0]
    t.expect([verdict, scan.sandbox, scan.copies, starts()], output).toEqual(['passed', user, 3, ONE_START])
    t.expect(scan.dependencies, output).toMatchObject([{ required_by: ['checkout'], round_trips: { checkout: 1 } }])
    await t.expect.poll(leftovers, { timeout: 10_000 }).toEqual([])
  })

  test('each have their own of a server that a start command starts', async (t) => {
    const redis = "redis-server --save '' --loglevel verbose --logfile ''"
    const { workspace, args } = await setUpWriter(t, 'root', [redis])
    const { result, output } = await workspace.cli([...args, '--skip', 'down'])
    const { scan, verdict, processes } = result.experiments[0]
    t.expect([verdict, scan.copies], output).toEqual(['passed', 3])
    const ofCopies = workspace.read(`reports/${processes[0].log}`).split('[a copy]').slice(1)
    t.expect(ofCopies.filter((log) => log.match(/Accepted/g)?.length > 20)).toHaveLength(3)
  })

  test.for([
    ['SIGINT', 'root'],
    ['SIGKILL', 'sudo'],
    ['SIGKILL', 'user_namespace'],
  ])('leave nothing after %s, as %s', async ([signal, user], t) => {
    const { namespace, workspace, starts, args, leftovers } = await setUpWriter(t, user)
    const mounts = () => readFileSync(`/proc/${namespace.pid}/mountinfo`, 'utf8')
    const mounted = mounts()
    const guard = `${EXPORT_MARK}name: of an earlier scan\n`
    workspace.write({ 'reports/experiments/redis-hang.yml': guard })
    await namespace.run(['chown', '-R', `${USERS[user] ?? 0}`, workspace.dir])
    const run = workspace.startCli([...args, '--patience', '10s'])
    await run.waitForOutput(/redis is slow/, { timeout: 100_000 })
    t.expect(workspace.processes().filter(({ command }) => /^\S+ writer.cjs$/.test(command))).toHaveLength(4)
    run.kill(signal)
    const { result } = await run.done
    await t.expect.poll(async () => [...(await leftovers()), ...workspace.processes()], { timeout: 10_000 }).toEqual([])
    t.expect([starts(), mounts(), readdirSync(workspace.tmp)]).toEqual([ONE_START, mounted, ['starts']])
    t.expect(workspace.read('reports/experiments/redis-hang.yml')).toBe(guard)
    if (signal === 'SIGINT') t.expect(result.experiments[0].faults.every(({ removed }) => removed)).toBe(true)
    t.expect(existsSync(join(workspace.dir, 'reports/result.json'))).toBe(signal === 'SIGINT')
  })

  async function scanAwkward(t, way, flags, options) {
    const namespace = await startDependencies(t, ['postgres', 'redis', 'http-8081'], options)
    const workspace = await createWorkspace(t, { namespace, env: { WAY: way } })
    const { result, output } = await workspace.cli([...scanArguments([node('awkward')], [URL]), ...QUICKLY, ...flags])
    return { ...result.experiments[0], bugs: bugsIn(result), output }
  }

  test('that lock one row blame no dependency for each other', async (t) => {
    const { verdict, scan, warnings, output } = await scanAwkward(t, 'row lock', ['--trial', 'hang,reset'])
    t.expect([verdict, warnings], output).toEqual(['passed', []])
    t.expect(scan.why_fewer.join(), output).toMatch(
      /alone, since (the copy without a fault suffered|a copy could not run)/,
    )
  })

  test("do not hide a bug in a queue's worker by taking its jobs", async (t) => {
    const { bugs, scan, output } = await scanAwkward(t, 'queue', ['--trial', 'postgres/hang,*/slow'])
    t.expect(bugs, output).toEqual({ postgres: ['hang'], redis: [] })
    t.expect(scan.why_fewer.join(), output).toMatch(
      /postgres and redis were made alone, since the first start was busy there/,
    )
  })

  test.for([
    ['pid file', /alone, since a copy could not start beside the others: .*EEXIST/],
    ['leader', /alone, since a copy could not start beside the others: The service was not ready/],
    ['migration', /alone, since a copy could not start beside the others: .*(already exists|duplicate key)/],
    ['large pool', /alone, since each holds 30 connections to postgres/],
    [
      'small pool',
      /alone, since a copy could not start beside the others: .*too many clients/,
      ['max_connections = 12'],
    ],
  ])('are not why a service with a %s fails', async ([way, why, more], t) => {
    const { verdict, scan, warnings, processes, output } = await scanAwkward(
      t,
      way,
      ['--trial', 'postgres/slow,postgres/down'],
      { more },
    )
    t.expect([verdict, warnings, processes[0].crashed], output).toEqual(['passed', [], false])
    t.expect(scan.why_fewer.join(), output).toMatch(why)
  })
})
