// Users' scripts on this machine: background commands, checks and command probes.
import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import type { Variables } from '../model/environment.js'
import type { Script } from '../model/probe.js'
import { atMost } from '../model/wait.js'

// Descriptor 3 is a pipe from us. It closes however we die, and then the watcher ends the whole process group.
const LEASH = `(trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 0.5; kill -KILL 0) >/dev/null 2>&1 &
exec sh -ec "$1" 2>&1 3<&-`

const KEPT = 4000

export function launch(script: string, { cwd, env }: { cwd: string; env: Variables }): Script {
  const posix = process.platform !== 'win32'
  const options = { cwd, env: { ...env, 'INPUT_GITHUB-TOKEN': undefined } }
  const child = posix
    ? spawn('sh', ['-c', LEASH, 'sh', script], {
        ...options,
        detached: true,
        stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      })
    : spawn(script, { ...options, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  let cut = false
  const keep = (text: string) => {
    cut ||= output.length + text.length > KEPT
    output = (output + text).slice(-KEPT)
  }
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', keep)
  const drained = new Promise((resolve) => child.stdout?.on('close', resolve))
  const exited = new Promise<number>((resolve) => {
    child.on('error', (error) => (keep(error.message), resolve(127)))
    child.on('exit', (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)))
  }).then((status) => atMost(50, drained).then(() => status))
  const signalAll = (signal: NodeJS.Signals) => {
    try {
      if (child.pid) process.kill(posix ? -child.pid : child.pid, signal)
    } catch {
      // Already gone.
    }
  }
  const end = async (grace: number) => {
    if (grace > 0) {
      signalAll('SIGTERM')
      await atMost(grace, Promise.all([exited, drained]))
    }
    signalAll('SIGKILL')
    await atMost(500, exited)
    for (const stream of child.stdio) stream?.destroy()
    child.unref()
  }
  let stopping: Promise<void> | undefined
  return {
    exited,
    // The first word of a cut text may be half of a secret, which could no longer be recognised and masked.
    output: () => (cut ? output.replace(/^\S*\s*/, '') : output).trimEnd(),
    stop: (grace) => (stopping ??= end(grace)),
  }
}
