import { expect, test } from 'vitest'
import { needs } from '../testbed/needs.js'
import { ROOT, run } from '../testbed/process.js'

const WAITING_SHELL = ['sh', '-c', '"$@"; exit', 'sh']

// In a PID namespace of its own, so that the next process can be given any id.
const REUSE = `
import { spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { eventually } from './src/runtime/clock.js'
import { processAt } from './src/runtime/sockets.js'
import { launch } from './src/service/script.js'

const { launcher, detached } = JSON.parse(process.argv[1])
const script = launch('sleep 0.05; kill -KILL 0', { cwd: '/', env: process.env, mask: (text) => text }, launcher)
await script.exited
let stranger
await eventually(() => {
  writeFileSync('/proc/sys/kernel/ns_last_pid', String(script.pid - 1))
  stranger = spawn('sleep', ['60'], { detached, stdio: 'ignore' })
  return stranger.pid === script.pid || !stranger.kill()
}, { within: 10_000, every: 20 })
const listed = script.processes()
await script.stop(100)
console.log(JSON.stringify({ isReused: stranger.pid === script.pid, listed, lives: Boolean(processAt(stranger.pid)) }))
process.exit()
`

test
  .runIf(needs('namespaces'))
  .for([
    { detached: false, launcher: WAITING_SHELL },
    { detached: true, launcher: WAITING_SHELL },
    { detached: false },
    { detached: true },
  ])('a process that has the id of a script that ended is left alone: %j', async (settings) => {
  // The shell is process 1, and collects the orphans.
  const init = ['unshare', '--pid', '--kill-child', '--mount-proc', ...WAITING_SHELL]
  const node = [process.execPath, '--import=tsx', '--input-type=module', '--eval', REUSE, JSON.stringify(settings)]
  const seen = JSON.parse(await run([...init, ...node], { cwd: ROOT }))
  expect(seen).toEqual({ isReused: true, listed: [], lives: true })
})
