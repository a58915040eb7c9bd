// The relay of an `env` dependency: idle against HAProxy, the accuracy of its latency, and its memory.
import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { holdFaults } from '../test/testbed/experiment.js'
import { freePort, run, start } from '../test/testbed/process.js'
import { createWorkspace } from '../test/testbed/product.js'
import { tempDir, waitFor } from '../test/testbed/scope.js'
import { startRedis } from '../test/testbed/service.js'
import { MB, procFile } from '../test/testbed/usage.js'

const ROUNDS = 5
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
const dial = async (port) => {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).on('error', () => {})
  await once(socket, 'connect')
  return socket
}

async function ping(socket) {
  const began = performance.now()
  socket.write('PING\r\n')
  await once(socket, 'data')
  return performance.now() - began
}

/** With a `rest` before each, since a machine that has been idle is slower to answer. */
async function roundTrip(port, rest = 0) {
  const socket = await dial(port)
  const trips = []
  while (trips.length < 40) trips.push(await sleep(rest).then(() => ping(socket)))
  socket.destroy()
  return median(trips)
}

const requestsASecond = async (port) =>
  Number(
    /"GET","([\d.]+)/.exec(await run(['redis-benchmark', '-p', `${port}`, '-t', 'get', '-n', '200000', '--csv']))[1],
  )

export default async function (t) {
  const redis = await startRedis(t)
  const peer = await freePort()
  const config = `global\n nbthread 1\ndefaults\n mode tcp\n timeout connect 5s\n timeout client 1m\n timeout server 1m\nlisten redis\n bind 127.0.0.1:${peer}\n server one 127.0.0.1:${redis.port}\n`
  const haproxy = start(t, ['haproxy', '-db', '-f', 'haproxy.cfg'], { cwd: tempDir(t, { 'haproxy.cfg': config }) })
  await haproxy.ready('HAProxy', () => dial(peer))

  /** Measures through the relay of `redis`, while the fault is on it, or on `spare`. */
  async function through(fault, measure) {
    const address = `127.0.0.1:${redis.port}`
    const workspace = await createWorkspace(t, { env: { REDIS: address, SPARE: address } })
    const dependencies = ['redis', 'spare'].map((name) => ({ name, env: name.toUpperCase() }))
    const background = ['echo "$REDIS" >address; exec sleep 600']
    const held = await holdFaults(workspace, {
      dependencies,
      background,
      faults: [{ dependency: 'redis', ...fault }],
      duration: '5m',
    })
    const port = Number((await waitFor('the address', () => workspace.read('address'))).split(':')[1])
    const peak = () => `${Math.round((/VmHWM:\s*(\d+)/.exec(procFile(held.pid, 'status'))[1] * 1024) / MB)} MB`
    const row = await measure(port, peak)
    await held.release()
    return row
  }

  const idle = { type: 'connection_reset', dependency: 'spare' }
  const rows = [
    await through(idle, async (port) => {
      const pairs = []
      while (pairs.length < ROUNDS) pairs.push([await requestsASecond(port), await requestsASecond(peer)])
      const [ours, theirs] = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side]))))
      return [
        'idle, Redis GETs a second',
        `${ours}, against HAProxy's ${theirs}: ${(ours / theirs).toFixed(2)}×`,
        'at least 0.95×',
      ]
    }),
  ]
  for (const latency of [5, 50, 200]) {
    const usual = await through(idle, (port) => roundTrip(port, latency))
    const added = await through(
      { type: 'network_latency', latency: `${latency}ms` },
      async (port) => (await roundTrip(port)) - usual,
    )
    rows.push([`a latency of ${latency} ms`, `${added.toFixed(1)} ms`, 'within 2% or 1 ms'])
  }
  const crowd = (count, use) => async (port, peak) => {
    const sockets = []
    while (sockets.length < count) sockets.push(await dial(port))
    await use(sockets)
    const seen = peak()
    for (const socket of sockets) socket.destroy()
    return seen
  }
  const upload = Buffer.alloc(16 * MB)
  // Long enough for every buffer on the way to fill.
  const flood = (sockets) => (sockets.forEach((socket) => socket.write(upload)), sleep(4000))
  rows.push(
    [
      '2,000 connections',
      await through(
        idle,
        crowd(2000, (sockets) => Promise.all(sockets.map(ping))),
      ),
      'under 200 MB',
    ],
    [
      '100 uploads of 16 MB, held by `drop`',
      await through({ type: 'network_partition' }, crowd(100, flood)),
      'bounded',
    ],
    [
      'the same under a latency of 5s',
      await through({ type: 'network_latency', latency: '5s' }, crowd(100, flood)),
      'bounded',
    ],
  )
  return { title: 'The relay', columns: ['what', 'measured', 'goal'], rows }
}
