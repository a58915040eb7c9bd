// The scan's sandbox: what it sees, what the service and the machine must not notice, and where it steps aside.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { parse } from 'yaml'
import { bugsIn } from '../corpus/corpus.js'
import { watchLeftovers } from '../testbed/leftovers.js'
import { connect, createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { postgresTool, startPostgres } from '../testbed/postgres.js'
import { asUser, findTool } from '../testbed/process.js'
import { killScans, PLAINLY, scanArguments, USERS, workspaceOf } from '../testbed/sandbox.js'
import { waitFor } from '../testbed/scope.js'

const NODE = process.execPath
const URL = 'http://127.0.0.1:8080/work'
const source = (name) => readFileSync(join(import.meta.dirname, '../testbed/programs', name), 'utf8')

/**
 * Sends PING to each of its arguments, a port or a socket, over a connection of its own, and gives up after WAIT ms.
 * TOKEN is what it demands, and LOGIN where it sends those who lack that.
 */
const PINGER = `const { PORT = 8080, WAIT = 500, TOKEN, LOGIN } = process.env
const ping = (to) => new Promise((resolve, reject) => {
  const link = require('node:net').connect(+to || to.replace(/^@/, '\\0')).setTimeout(+WAIT, () => link.destroy())
  link.on('error', () => {}).on('close', reject).on('data', () => resolve(link.destroy())).write('*1\\r\\n$4\\r\\nPING\\r\\n')
})
require('node:fs').writeFileSync('pid', String(process.pid))
require('node:http').createServer(({ headers }, response) => {
  if (TOKEN && headers.authorization !== 'Bearer ' + TOKEN) return response.writeHead(LOGIN ? 302 : 401, { location: LOGIN ?? '' }).end()
  Promise.all(process.argv.slice(2).map(ping)).then(() => 200, () => 503).then((status) => response.writeHead(status).end())
}).listen(PORT, '127.0.0.1')`
const pinger = (...targets) => `${NODE} pinger.cjs ${targets.join(' ')}`

/** A namespace with Redis on 6379 and on /run/redis.sock, and a workspace in it. */
async function arrange(t, { user = 'root', files, ...options } = {}) {
  const namespace = await createNamespace(t, { hostname: 'localhost' })
  const socket = ['--unixsocket', '/run/redis.sock', '--unixsocketperm', '777']
  await namespace.start(['redis-server', '--save', '', ...socket]).waitForOutput(/ready to accept/i)
  const workspace = await workspaceOf(t, namespace, user, { files: { 'pinger.cjs': PINGER, ...files }, ...options })
  return { namespace, workspace }
}

// Most of these want only the first trial, which comes sooner without copies.
const scanOf = (start, ...more) => [
  ...scanArguments([start].flat(), [URL]),
  '--patience',
  '2s',
  '--copies',
  '1',
  ...PLAINLY,
  ...more,
]

/** Interrupts the scan once it has printed that, and gives what it had learned. */
async function scanUntil(workspace, args, line, options) {
  const run = workspace.startCli(args, options)
  await run.waitForOutput(line, { timeout: 120_000 })
  run.kill('SIGINT')
  const { result, output } = await run.done
  return { output, ...result.experiments[0].scan }
}

const namesIn = ({ dependencies }) => dependencies.map(({ name }) => name)

describe
  .runIf(needs('namespaces', 'redis-server', 'sudo', 'postgres'))
  .concurrent('the sandbox', { timeout: 300_000 }, () => {
    test.for(Object.keys(USERS))(
      'of %s is not noticed by the service, and names what that looked up',
      async (user, t) => {
        const [namespace, far] = await Promise.all([createNamespace(t, { hostname: 'localhost' }), createNamespace(t)])
        await connect(t, [namespace, far])
        const files = { 'surveyor.cjs': source('surveyor.cjs'), 'resolv.conf': `nameserver ${far.address}\n` }
        const workspace = await workspaceOf(t, namespace, user, { files, env: { ODD: `it's "$x"\n` } })
        await namespace.run(['mount', '--bind', join(workspace.dir, 'resolv.conf'), '/etc/resolv.conf'])
        const servers = [NODE, join(import.meta.dirname, '../testbed/programs/far-side.cjs'), far.address]
        await Promise.all([namespace, far].map((side) => side.start(servers).waitForOutput(/listening/)))
        const surveyor = (file) => [NODE, 'surveyor.cjs', file, namespace.address, far.address, far.address6]

        const byHand = namespace.start([...asUser(USERS[user]), ...surveyor('outside')], {
          cwd: workspace.dir,
          env: workspace.environment(),
        })
        await byHand.ready('the survey', () => namespace.run(['curl', '-fsS', URL]))
        await byHand.stop()
        const scan = await scanUntil(workspace, scanOf(surveyor('inside').join(' ')), /found pricing/)
        const [outside, inside] = ['outside', 'inside'].map((name) => JSON.parse(workspace.read(name)))
        t.expect(outside).toMatchObject({
          'by name': 'far',
          'a callback to a new port': 'new',
          'a closed port': 'ECONNREFUSED',
        })
        t.expect(inside, scan.output).toEqual(outside)
        t.expect(scan.sandbox).toBe(user)
        t.expect(scan.dependencies).toContainEqual(
          t.expect.objectContaining({
            name: 'pricing',
            dialled_by: 'node',
            note: t.expect.stringContaining('another machine'),
          }),
        )
      },
    )

    test('breaks nothing for another program, adds no rule, shows checks its pids, and ends its daemons', async (t) => {
      const checks = [
        { name: 'alive', run: 'grep -q pinger /proc/$(cat pid)/cmdline && redis-cli -p 6380 ping', when: 'after' },
      ]
      const background = [pinger(6379, '/run/redis.sock'), "(env -i setsid su -c 'sleep 600' >/dev/null &); sleep 600"]
      const scan = {
        name: 'a',
        target: { environment: 'test' },
        background,
        checks,
        probes: [{ type: 'http', url: URL }],
        scan: { patience: '2s', trials: ['slow', 'hang', 'down', 'reset'] },
      }
      const { namespace, workspace } = await arrange(t, { files: { 'a.json': scan } })
      await namespace.start(['redis-server', '--save', '', '--port', '6380']).waitForOutput(/ready to accept/i)
      const leftovers = await watchLeftovers(namespace)
      const neighbour = namespace.start([
        'sh',
        '-c',
        'while sleep 0.2; do for to in "" "-s /run/redis.sock"; do timeout 2 redis-cli $to ping 2>&1 || echo failed; done; nft list ruleset; done',
      ])
      const inUse = readdirSync('/proc')
      const { result, output } = await workspace.cli(['run', 'a.json'])
      t.expect([result.verdict, bugsIn(result)], output).toEqual(['passed', { 'redis-6379': [], 'redis-unix': [] }])
      t.expect(inUse).not.toContain(workspace.read('pid'))
      t.expect([...new Set((await neighbour.stop()).stdout.trim().split('\n'))]).toEqual(['PONG'])
      await t.expect.poll(async () => [...(await leftovers()), ...workspace.processes()], { timeout: 5000 }).toEqual([])
    })

    test.for(Object.keys(USERS))('of %s leaves nothing after kill -9', async (user, t) => {
      t.expect(await killScans(t, user, { seed: 21, count: 4 })).toEqual([])
    })

    test('takes a proxy of the service for a part of it, and a store that it starts for a dependency', async (t) => {
      const proxy = `require('node:child_process').fork('pinger.cjs', ['7000', process.cwd() + '/own.sock'], { env: { PORT: 3000 } })
      const http = require('node:http')
      http.createServer((_, response) => http.get('http://127.0.0.1:3000/', (answer) => answer.pipe(response.writeHead(answer.statusCode)))
        .on('error', () => response.writeHead(502).end())).listen(8080)`
      const { workspace } = await arrange(t, { files: { 'proxy.cjs': proxy } })
      const start = `redis-server --port 7000 --unixsocket $PWD/own.sock --save '' & ${NODE} proxy.cjs`
      const scan = await scanUntil(workspace, scanOf(start), /redis-unix is down/)
      t.expect(scan.dependencies, scan.output).toMatchObject([
        { name: 'redis-7000', required_by: ['work'], calls: { work: 1 } },
        { name: 'redis-unix', required_by: ['work'], calls: { work: 1 } },
      ])
    })

    test('takes a server with a start command of its own for a dependency', async (t) => {
      const client = `require('node:http').createServer((_, response) => fetch('http://127.0.0.1:3000/').then(() => response.end(), () => response.writeHead(503).end())).listen(8080)`
      const { workspace } = await arrange(t, { files: { 'client.cjs': client } })
      const scan = await scanUntil(
        workspace,
        scanOf([`PORT=3000 ${pinger()}`, `${NODE} client.cjs`], '--copies', '3'),
        /3000 hangs/,
      )
      t.expect(scan.findings, scan.output).toMatchObject([{ dependency: 'http-3000', finding: 'hang' }])
    })

    test('relays a store of its own at ::1, though the service connects in the moment in which that listens', async (t) => {
      const eager = `const waiting = []
      let link
      function dial() {
        for (const response of waiting.splice(0)) response.writeHead(503).end()
        link = require('node:net').connect(7000, '::1').on('error', String).on('close', () => setImmediate(dial))
        require('node:readline').createInterface(link).on('error', String).on('line', () => waiting.shift()?.end())
      }
      dial()
      require('node:http').createServer((_, response) => {
        if (link.pending) return response.writeHead(503).end()
        waiting.push(response)
        link.write('*1\\r\\n$4\\r\\nPING\\r\\n')
      }).listen(8080)`
      const { workspace } = await arrange(t, { files: { 'eager.cjs': eager } })
      const start = [`sleep 1; redis-server --port 7000 --bind :: --save ''`, `${NODE} eager.cjs`]
      const scan = await scanUntil(workspace, scanOf(start, '--copies', '2'), /redis is slow/)
      t.expect(scan.dependencies, scan.output).toMatchObject([{ address: '[::1]:7000', calls: { work: 1 } }])
    })

    test('exports an experiment that its user can run without root', async (t) => {
      const { workspace } = await arrange(t, { user: 'user_namespace', env: { WAIT: '60000' } })
      await scanUntil(workspace, scanOf(pinger(6379)), /redis hangs: hang/)
      workspace.write({ 'guard.yml': workspace.read('reports/experiments/redis-hang.yml') })
      const { findings, output } = await scanUntil(workspace, ['run', 'guard.yml'], /redis hangs: hang/)
      t.expect(findings, output).toMatchObject([{ dependency: 'redis', finding: 'hang' }])
    })

    test('lets PostgreSQL know a worker that has dropped root by its own user', async (t) => {
      const worker = `process.chdir('/'); process.setuid('postgres')
      require('node:http').createServer((_, response) => require('node:child_process').exec('${postgresTool('psql')} -h /run/peer -c "select 1"',
        (error) => response.writeHead(error ? 500 : 200).end(error?.message))).listen(8080)`
      const { namespace, workspace } = await arrange(t, { files: { 'worker.cjs': worker } })
      await namespace.sh('install -d -o postgres /run/peer; echo "local all all peer" >/run/peer/hba')
      await startPostgres(t, {
        namespace,
        port: 5432,
        more: ["unix_socket_directories = '/run/peer'", "hba_file = '/run/peer/hba'"],
      })
      const scan = await scanUntil(workspace, scanOf(`${NODE} worker.cjs`), /postgres is slow/)
      t.expect(scan.dependencies, scan.output).toMatchObject([{ address: '/run/peer/.s.PGSQL.5432', used: true }])
    })

    test('covers a socket that a container shares through a folder', async (t) => {
      const { namespace, workspace } = await arrange(t)
      await namespace
        .start(['unshare', '--net', 'redis-server', '--port', '0', '--unixsocket', '/run/shared.sock'])
        .waitForOutput(/ready to accept/i)
      const scan = await scanUntil(workspace, scanOf(pinger('/run/shared.sock')), /redis is slow/)
      t.expect(scan.dependencies, scan.output).toMatchObject([{ address: '/run/shared.sock', used: true }])
    })

    test('holds 30 dependencies and 20 URLs, and says which port it waits for', async (t) => {
      const ports = Array.from({ length: 30 }, (_, index) => 7000 + index)
      const { namespace, workspace } = await arrange(t)
      const servers = `for (const port of ${JSON.stringify(ports)}) require('net').createServer((link) => link.on('error', String).pipe(link)).listen(port, () => console.log(port))`
      await namespace.start([NODE, '-e', servers]).waitForOutput(/7029/)
      const urls = Array.from({ length: 20 }, (_, index) => `${URL}/${index}`)
      const scan = await scanUntil(
        workspace,
        [...scanArguments([`sleep 11; WAIT=5000 ${pinger(...ports)}`], urls), '--copies', '1', ...PLAINLY],
        /redis-7000 is slow/,
      )
      t.expect(namesIn(scan), scan.output).toEqual(ports.map((port) => `redis-${port}`))
      t.expect(Object.values(scan.dependencies[0].calls), scan.output).toEqual(urls.map(() => 1))
      t.expect(scan.output).toContain('waiting for port 8080\n')
    })

    describe('steps aside, and says what cannot be seen,', () => {
      const failing = (words) => `#!/bin/sh\necho '${words}' >&2; exit 1\n`
      const NOT_SEEN = 'could not see Unix sockets'

      test.for([
        ['when told to', 'switched off', {}, ['--no-sandbox']],
        ['without namespaces', 'not permitted', { bin: { unshare: failing('unshare: Operation not permitted') } }, []],
      ])('%s', async ([, why, options, flags], t) => {
        const { workspace } = await arrange(t, options)
        const scan = await scanUntil(workspace, scanOf(pinger(6379), ...flags), /redis is slow/)
        t.expect([scan.sandbox, scan.dependencies[0].used], scan.output).toEqual([undefined, true])
        t.expect(scan.output).toMatch(new RegExp(`without its sandbox, since .*${why}.*${NOT_SEEN}`))
      })

      test('without nft', async (t) => {
        const { namespace, workspace } = await arrange(t)
        await namespace.run(['mount', '--bind', '/dev/null', findTool('nft')])
        const { code, output } = await workspace.cli(scanOf(pinger(6379)))
        t.expect([code, output]).toEqual([
          4,
          t.expect.stringMatching(/with nftables installed[^]*since nft is not installed/),
        ])
      })

      test('for a start command that needs sudo where only a user namespace can be had', async (t) => {
        const { namespace, workspace } = await arrange(t, {
          user: 'user_namespace',
          files: { 'start.sh': `sudo -n true && ${pinger(6379)}` },
        })
        await namespace.sh(`echo '#${USERS.sudo} ALL=(root) NOPASSWD: /usr/bin/true' >/etc/sudoers.d/test`)
        const scan = await scanUntil(workspace, scanOf('sh start.sh'), /found redis/)
        t.expect(scan.unseen, scan.output).toMatch(/uses sudo/)
      })

      test('for a start command that has a daemon outside start the service', async (t) => {
        const { namespace, workspace } = await arrange(t)
        namespace.start(['sh', '-c', `until [ -e wanted ]; do sleep 0.05; done; exec ${pinger(6379)}`], {
          cwd: workspace.dir,
        })
        const scan = await scanUntil(workspace, scanOf('touch wanted; sleep 600'), /redis is slow/)
        t.expect(scan.unseen, scan.output).toMatch(/did not start themselves/)
      })

      test('for an abstract socket, unless it can carry that', async (t) => {
        const client = `import http.server, socket
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        with socket.socket(socket.AF_UNIX) as link: link.connect('\\0prices'); link.send(b'?'); link.recv(1)
        self.send_response(200); self.end_headers()
http.server.HTTPServer(('127.0.0.1', 8080), Handler).serve_forever()`
        const server = `import socket
server = socket.socket(socket.AF_UNIX); server.bind('\\0prices'); server.listen(); print('listening', flush=True)
while True:
    with server.accept()[0] as link: link.send(link.recv(1))`
        const { namespace, workspace } = await arrange(t, { files: { 'client.py': client } })
        await namespace.start(['/usr/bin/python3', '-c', server]).waitForOutput(/listening/)
        const run = workspace.startCli(scanOf('/usr/bin/python3 client.py'))
        // Node carries one from version 22 on.
        const isCarried = parseInt(process.versions.node) >= 22
        await run.waitForOutput(
          isCarried ? /found prices at @prices/ : /without the sandbox, since .* @prices[^]*not seen to connect/,
          { timeout: 60_000 },
        )
        t.expect(run.seen.output).not.toContain('not ready')
      })
    })

    test('keeps the trials that it has made when the service turns out not to fit', async (t) => {
      const late = `${PINGER}.on('request', (_, response) => response.on('finish', () => {
        if (response.statusCode === 503) require('node:net').createServer().on('error', () => {}).listen(6400, '127.0.0.1')
      }))`
      const { namespace, workspace } = await arrange(t, { files: { 'pinger.cjs': late } })
      await namespace.start(['redis-server', '--save', '', '--port', '6400']).waitForOutput(/ready to accept/i)
      // With so long a wait, only a fault makes it answer 503.
      const { result, output } = await workspace.cli(scanOf(`WAIT=60000 ${pinger(6379)}`, '--skip', 'hang'))
      const [{ verdict, reason, faults }] = result.experiments
      t.expect(output).not.toContain('starting again without the sandbox')
      t.expect([verdict, faults.length > 0], output).toEqual(['error', true])
      t.expect(reason).toContain('opens port 6400')
    })

    test('runs a start command with sudo, and ends what that started', async (t) => {
      const { workspace } = await arrange(t, { user: 'sudo' })
      const scan = await scanUntil(workspace, scanOf(`sudo -n ${pinger(6379)}`), /redis is slow/)
      t.expect([scan.sandbox, scan.dependencies[0].used], scan.output).toEqual(['sudo', true])
      await t.expect.poll(workspace.processes, { timeout: 5000 }).toEqual([])
    })

    test.for([
      ['a wrong port', { PORT: '3000' }, pinger(), /listens on 3000, not 8080/],
      ['a command that ends', {}, 'echo built', /start command ended, and nothing listens on 8080/],
      ['a 401', { TOKEN: 'x' }, pinger(), /status 401[^]*--header/],
      ['a redirect to a login', { TOKEN: 'x', LOGIN: '/login' }, pinger(6379), /sent on to a login[^]*--header/],
    ])('says what to do about %s, well before the time is up', async ([, env, start, message], t) => {
      const { workspace } = await arrange(t, { env })
      const { code, output, result } = await workspace.cli(scanOf(start))
      t.expect([code, output]).toEqual([4, t.expect.stringMatching(message)])
      t.expect(result.duration).toBeLessThan(60_000)
    })

    test('refuses a port that another program has', async (t) => {
      const { namespace, workspace } = await arrange(t)
      namespace.start([NODE, '-e', "require('http').createServer((_, response) => response.end()).listen(8080)"])
      await waitFor('the other program', () => namespace.run(['curl', '-fsS', URL]).then(() => true))
      const { code, output } = await workspace.cli(scanOf(pinger(6379), '--environment', 'test'))
      t.expect([code, output]).toEqual([
        4,
        t.expect.stringMatching(/node \(pid \d+\) was listening at 127.0.0.1:8080 already/),
      ])
    })

    test('sends a header and a rate, and keeps the secret out of all that it writes', async (t) => {
      const token = 'k9Xq2mVw7LpR4tZa'
      const { workspace } = await arrange(t, { files: { 'start.sh': `TOKEN=${token} exec ${pinger(6379)}` } })
      const flags = [
        '--header',
        `Authorization: Bearer ${token}`,
        '--rate',
        '7',
        '--ready-timeout',
        '1m',
        '--output',
        'scan.yml',
      ]
      const { result, output } = await workspace.cli(scanOf('sh start.sh', ...flags))
      t.expect([result.verdict, result.experiments[0].scan.rates], output).toEqual(['passed', { work: 7 }])
      t.expect(parse(workspace.read('scan.yml'))).toMatchObject({
        ready_timeout: '1m',
        probes: [{ rate: '7', headers: { Authorization: 'Bearer ${AUTHORIZATION}' } }],
      })
      const written = ['scan.yml', 'reports/result.json', 'reports/report.html', 'reports/summary.md'].map(
        workspace.read,
      )
      t.expect([output, ...written].join()).not.toContain(token)
      t.expect(written[1]).toContain('# relay 127.0.0.1:6379 where it leaves the sandbox')
    })
  })
