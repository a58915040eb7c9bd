// What the scan's sandbox costs, on a quiet machine and on a crowded one, and what it leaves after kill -9.
import { createNamespace } from '../test/testbed/namespace.js'
import { findProcesses } from '../test/testbed/process.js'
import { createWorkspace } from '../test/testbed/product.js'
import { killScans, USERS } from '../test/testbed/sandbox.js'
import { tempDir, waitFor } from '../test/testbed/scope.js'
import { MB, procFile } from '../test/testbed/usage.js'

const NODE = process.execPath
const ROUNDS = 5
const CROWD = { processes: 2000, connections: 9000 }
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
const signed = (value, digits) => `${value < 0 ? '' : '+'}${value.toFixed(digits)}`

/** Notes each start and its first request, and runs the command in the body of a POST. */
const SERVICE = `const { appendFileSync } = require('node:fs')
let isFirst = true
require('node:http').createServer(async (request, response) => {
  if (isFirst) appendFileSync('starts', Date.now() + '\\n')
  isFirst = false
  if (request.method === 'GET') return response.end()
  require('node:child_process').exec(await require('node:stream/consumers').text(request), (_, said) => response.end(said))
}).listen(8080)`

/** Prints the median time of a new connection with one PING on it. */
const DIALS = `const { once } = require('node:events')
async function main(to, times = []) {
  while (times.length < 500) {
    const began = performance.now(), link = require('node:net').connect(+to || to)
    link.write('PING\\r\\n')
    await once(link, 'data')
    times.push(performance.now() - began)
    link.destroy()
  }
  console.log(times.sort((a, b) => a - b)[250])
}
main(process.argv[2])`

/** Listens on so many ports from 7000 on, or holds so many connections to them. */
const HOLDER = `const net = require('node:net'), [role, ports, count] = process.argv.slice(2)
let left = role === 'listen' ? ports : count
const done = () => --left || console.log('ready')
if (role === 'listen') for (let at = 0; at < ports; at++) net.createServer((link) => link.on('error', String).pipe(link)).listen({ port: 7000 + at, backlog: 9999 }, done)
else for (let at = 0; at < count; at++) net.connect(7000 + (at % ports), '127.0.0.1').on('error', String).once('data', done).write('?')`

const HAPROXY =
  'global\n nbthread 1\ndefaults\n mode tcp\n timeout connect 5s\n timeout client 1m\n timeout server 1m\nlisten redis\n bind 127.0.0.1:6380\n server one 127.0.0.1:6379\n'

// The baseline outlasts the measurements, so the relays stay idle.
const scanFile = (sandbox) => ({
  name: 'Scan',
  target: { environment: 'test' },
  background: [`${NODE} service.cjs`],
  probes: [{ type: 'http', url: 'http://127.0.0.1:8080/' }],
  baseline: '10m',
  scan: { sandbox },
})

export default async function (t) {
  const namespace = await createNamespace(t)
  await namespace
    .start(['redis-server', '--save', '', '--unixsocket', '/run/redis.sock'])
    .waitForOutput(/ready to accept/i)
  namespace.start(['haproxy', '-db', '-f', 'haproxy.cfg'], { cwd: tempDir(t, { 'haproxy.cfg': HAPROXY }) })
  const programs = { 'service.cjs': SERVICE, 'dials.cjs': DIALS, 'holder.cjs': HOLDER }
  const files = { ...programs, 'true.json': scanFile(true), 'false.json': scanFile(false) }
  const workspace = await createWorkspace(t, { namespace, files })
  const outside = (command) => namespace.sh(command, { cwd: workspace.dir })
  const inside = (command) => namespace.run(['curl', '-sS', '--data-binary', command, 'http://127.0.0.1:8080/'])
  const hold = (...args) =>
    namespace.start([NODE, 'holder.cjs', ...args], { cwd: workspace.dir }).waitForOutput(/ready/)
  await hold('listen', '30')

  /** `measure` gets the time from the command's start to the service's first request. */
  async function whileScanning(sandbox, measure, until = /baseline/) {
    workspace.write({ starts: '' })
    const began = Date.now()
    const run = workspace.startCli(['run', `${sandbox}.json`])
    const first = await waitFor('the first request', () => workspace.read('starts'))
    if (until) await run.waitForOutput(until, { timeout: 60_000 })
    const measured = await measure(parseInt(first) - began, run)
    run.kill('SIGINT')
    await run.done
    return measured
  }

  async function costs(machine) {
    const starts = []
    const startOf = (sandbox) => whileScanning(sandbox, (time) => time, null)
    while (starts.length < ROUNDS) starts.push([await startOf(true), await startOf(false)])
    const [within, without] = [0, 1].map((side) => median(starts.map((pair) => pair[side])))
    const dials = await whileScanning(true, async () => {
      const rows = []
      for (const [what, to] of Object.entries({ TCP: 6379, Unix: '/run/redis.sock' })) {
        const [ours, plain] = [
          Number(await inside(`${NODE} dials.cjs ${to}`)),
          Number(await outside(`${NODE} dials.cjs ${to}`)),
        ]
        rows.push([
          `a new ${what} connection, ${machine}`,
          `${ours.toFixed(2)} ms, against ${plain.toFixed(2)} ms: ${signed(ours - plain, 2)} ms`,
          'under 1 ms more',
        ])
      }
      return rows
    })
    return [
      [
        `a start, ${machine}`,
        `${within} ms, against ${without} ms: ${signed(within - without, 0)} ms`,
        'under 500 ms more',
      ],
      ...dials,
    ]
  }

  const rows = await costs('quiet')
  await whileScanning(true, async (_, run) => {
    const gets = async (where, port) =>
      Number(/"GET","([\d.]+)/.exec(await where(`redis-benchmark -p ${port} -t get -n 200000 --csv`))[1])
    const pairs = []
    while (pairs.length < ROUNDS) pairs.push([await gets(inside, 6379), await gets(outside, 6380)])
    const [ours, theirs] = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side]))))
    rows.push([
      'Redis GETs a second',
      `${ours}, against HAProxy's ${theirs}: ${(ours / theirs).toFixed(2)}×`,
      'at least 0.95×',
    ])

    await inside(`${NODE} holder.cjs dial 30 5000 >held 2>&1 &`)
    await waitFor('the connections', () => workspace.read('held')?.includes('ready'))
    const keepers = findProcesses((pid) => procFile(pid, 'comm').startsWith('chaos-sandbox') && isBelow(pid, run.pid))
    const peak = [run, ...keepers].reduce(
      (sum, { pid }) => sum + Number(/VmHWM:\s*(\d+)/.exec(procFile(pid, 'status'))[1]),
      0,
    )
    rows.push(['30 dependencies and 5,000 connections', `${Math.round((peak * 1024) / MB)} MB`, 'at most 400 MB'])
    rows.push(['starts of the service', workspace.read('starts').trim().split('\n').length, 1])
  })

  const crowd = namespace.start([
    'sh',
    '-c',
    `for _ in $(seq ${CROWD.processes}); do sleep 900 & done; echo ready; wait`,
  ])
  await Promise.all([crowd.waitForOutput(/ready/), hold('dial', '30', `${CROWD.connections}`)])
  rows.push(...(await costs('crowded')))
  await crowd.stop()

  const seed = Number(process.env.CHAOS_SEED ?? 90_210)
  const counts = { root: 34, sudo: 33, user_namespace: 33 }
  const lost = (
    await Promise.all(
      Object.keys(USERS).map((user) =>
        killScans(t, user, { seed: seed + counts[user] + user.length, count: counts[user] }),
      ),
    )
  ).flat()
  for (const one of lost) console.error(JSON.stringify(one))
  rows.push(['100 kills that left anything', lost.length, 0])
  return { title: 'The sandbox', columns: ['what', 'measured', 'goal'], rows }
}

function isBelow(pid, ancestor) {
  const parent = Number(/PPid:\s*(\d+)/.exec(procFile(pid, 'status'))?.[1] ?? 0)
  return parent === ancestor || (parent > 1 && isBelow(parent, ancestor))
}
