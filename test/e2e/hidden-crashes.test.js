// Start commands as people write them, which hide how their programs end, or let them get away.
import { describe, test } from 'vitest'
import { probing, quick } from '../testbed/experiment.js'
import { needs } from '../testbed/needs.js'
import { signal } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startService } from '../testbed/service.js'

const RUN = ['run', 'a.json', '--confirm=true']
const marker = { type: 'command', inject: 'touch on', revert: 'rm -f on', check: 'test -e on' }

/** It does `act` once the fault is on. The probes go to another process, and notice nothing. */
const worker = (act) => `const fs = require('node:fs')
fs.writeFileSync('started', '')
setInterval(() => {
  if (!fs.existsSync('on') || fs.existsSync('acted')) return
  fs.writeFileSync('acted', '')
  ${act}
}, 20)`

const PROGRAMS = {
  'throws.js': worker("throw new Error('the queue is gone')"),
  'exits.js': worker("console.error('Error: the queue is gone'); process.exit(1)"),
  'quits.js': worker('process.exit(1)'),
  'retires.js': worker("console.error('Error: timed out'); process.exit(0)"),
  'idles.js':
    "process.title = 'idle'.repeat(50); setInterval(() => {}, 1000); require('node:fs').writeFileSync('started', '')",
  'master.js': "const fork = () => require('node:child_process').fork(process.argv[2]).on('exit', fork); fork()",
}

async function prepare(t, command, fields) {
  const { url } = await startService(t)
  const { probes, success_criteria } = probing(url)
  const started = { name: 'started', type: 'command', run: 'test -e started', interval: '200ms' }
  const experiment = quick({
    background: [{ name: 'worker', run: command.replaceAll('node', process.execPath) }],
    faults: [marker],
    probes: [...probes, started],
    success_criteria,
    ...fields,
  })
  return createWorkspace(t, { files: { ...PROGRAMS, 'a.json': experiment } })
}

describe.runIf(process.platform === 'linux').concurrent('a program of a start command', () => {
  const crashed = /^failed: worker lost its \S+ to a crash, .* into command: Error: the queue is gone/

  test.for([
    ['node throws.js | tee worker.log', crashed],
    ['node exits.js 2>&1 | tee worker.log', crashed],
    ['node throws.js & node idles.js & wait', crashed],
    ['while :; do node exits.js || sleep 0.1; done', crashed],
    ['node throws.js || true', crashed],
    ['node master.js throws.js', crashed],
    ['setsid node throws.js &', crashed],
    ['node quits.js | tee worker.log', /^inconclusive: The \S+ of worker ended, .* its status was lost/],
    ['node master.js retires.js', /^passed/],
    ['node idles.js | tee worker.log & while :; do sleep 0.7; done', /^passed/],
  ])('in `%s`', async ([command, outcome], t) => {
    const { result } = await (await prepare(t, command)).cli(RUN)
    t.expect(`${result.verdict}: ${result.reason}`).toMatch(outcome)
  })
})

describe.runIf(process.platform === 'linux').concurrent('a daemon that has left its session and its variables', () => {
  const daemon = 'setsid -f env -i sh -c \'trap "" TERM; node idles.js\' >/dev/null 2>&1'

  test('is gone after the run, whether `background` or `setup` started it', async (t) => {
    const workspace = await prepare(t, daemon, { setup: ['setsid -f sleep 600 >/dev/null 2>&1'] })
    t.expect((await workspace.cli(RUN)).code).toBe(0)
    t.expect(workspace.processes().filter(({ command }) => /idle|600/.test(command))).toEqual([])
  })

  test.runIf(needs('root', 'su'))('is gone though `su` has reset its limits', async (t) => {
    const setup = ["su -s /bin/sh root -c 'setsid -f sleep 600' >/dev/null 2>&1"]
    const workspace = await prepare(t, "su -s /bin/sh root -c 'env -i node idles.js; true'", { setup })
    t.expect((await workspace.cli(RUN)).code).toBe(0)
    t.expect(workspace.processes().filter(({ command }) => /idle|600/.test(command))).toEqual([])
  })

  test('is gone after kill -9', async (t) => {
    const workspace = await prepare(t, daemon, { baseline: '60s' })
    const run = workspace.startCli(RUN)
    await run.waitForOutput(/^ {2}baseline/m)
    t.expect(workspace.processes().length).toBeGreaterThan(2)
    signal(run.pid, 'SIGKILL')
    await waitFor('all of its processes to end', () => workspace.processes().length === 0)
  })
})
