// Scans as each kind of user, and kills them at random moments.
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { watchLeftovers } from './leftovers.js'
import { createNamespace, grantSudo } from './namespace.js'
import { createWorkspace, NOBODY } from './product.js'
import { waitFor } from './scope.js'

/** By how the sandbox is made: who runs the scan. */
export const USERS = { root: undefined, sudo: NOBODY, user_namespace: NOBODY }

export async function workspaceOf(t, namespace, user, options) {
  await grantSudo(namespace, user === 'sudo' ? [NOBODY] : [])
  return createWorkspace(t, { namespace, uid: USERS[user], ...options })
}

/** The trials that take least time, for tests that are not about the others. */
export const PLAIN_TRIALS = ['slow', 'hang', 'down', 'reset', 'error', 'lost_reply']
export const PLAINLY = ['--trial', PLAIN_TRIALS.join()]

export const scanArguments = (start, urls) => [
  'scan',
  ...start.flatMap((command) => ['--start', command]),
  ...urls.flatMap((url) => ['--url', url]),
]

/** Asks Redis on its port and on its socket. It ignores SIGTERM, and has a daemon that does too. */
const STUBBORN = `const net = require('node:net')
process.on('SIGTERM', () => {})
require('node:child_process').spawn('sh', ['-c', 'trap "" TERM; sleep 600 &'], { detached: true, stdio: 'ignore', env: {} })
const ask = (to) => new Promise((done) => { const link = net.connect(to).on('error', done).on('data', () => done(link.end())); link.write('PING\\r\\n') })
require('node:http').createServer((_, response) => Promise.all([6379, '/run/redis.sock'].map(ask)).then(() => response.end())).listen(8080)`

// Each kill falls within so many milliseconds of one of the moments at which something changes.
const MOMENTS = [
  [/preflight/, 400],
  [/finding what/, 600],
  [/found redis/, 4000],
]

/** Gives what was left after each kill that left anything: a process, a rule, a mount or a file. */
export async function killScans(t, user, { seed, count }) {
  const namespace = await createNamespace(t, { hostname: 'localhost' })
  const socket = ['--unixsocket', '/run/redis.sock', '--unixsocketperm', '777']
  await namespace.start(['redis-server', '--save', '', ...socket]).waitForOutput(/ready to accept/i)
  const workspace = await workspaceOf(t, namespace, user, { files: { 'stubborn.cjs': STUBBORN } })
  const inNamespace = await watchLeftovers(namespace)
  const mounts = () => readFileSync(`/proc/${namespace.pid}/mountinfo`, 'utf8')
  const mounted = mounts()
  // sudo keeps a folder of its own there.
  const inRun = async () => (await namespace.run(['ls', '/run'])).split('\n').filter((name) => name !== 'sudo')
  const files = await inRun()
  const leftovers = async () => [
    ...(await inNamespace()),
    ...workspace.processes().map(({ command }) => command),
    ...(mounts() === mounted ? [] : ['a mount']),
    ...(await inRun()).filter((name) => !files.includes(name)),
    ...readdirSync(workspace.tmp),
  ]

  const lost = []
  const blow = fc.record({ moment: fc.nat(MOMENTS.length - 1), share: fc.nat(100), group: fc.boolean() })
  for (const { moment, share, group } of fc.sample(fc.noBias(blow), { seed, numRuns: count })) {
    const [line, within] = MOMENTS[moment]
    const run = workspace.startCli(scanArguments([`${process.execPath} stubborn.cjs`], ['http://127.0.0.1:8080/']))
    await run.waitForOutput(line)
    await sleep((within * share) / 100)
    run[group ? 'killGroup' : 'kill']('SIGKILL')
    await run.done
    await waitFor('the sandbox to end', async () => (await leftovers()).length === 0, { timeout: 10_000 }).catch(
      () => {},
    )
    const left = await leftovers()
    if (left.length > 0) lost.push({ user, line, share, group, left })
  }
  return lost
}
