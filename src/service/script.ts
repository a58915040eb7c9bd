// Users' scripts on this machine: background commands, checks and command probes.
import { spawn } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { forScripts } from '../model/environment.js'
import type { Script, Surroundings } from '../model/probe.js'
import { atMost, systemClock } from '../runtime/clock.js'
import { Capture } from '../runtime/output.js'

// Descriptor 3 is a pipe from us. It closes however we die, and then the watcher ends the script's whole session: a
// program such as `timeout` starts a process group of its own. The watcher is not the script's child, or a pause of
// the script and its descendants would stop it too.
const LEASH = `others() { cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$; }
( (trap '' TERM; read -r _ <&3; kill -TERM $(others) 0; sleep 0.5; kill -KILL $(others) 0) >/dev/null 2>&1 & )
exec sh -ec "$1" 2>&1 3<&-`

const KEPT = 4000

function statOf(pid: string): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'latin1').replace(/.*\) /s, '').split(' ', 4)
  } catch {
    return []
  }
}

/** The process groups in a session. Without /proc, only its first is known. */
function groupsOf(session: number): Set<number> {
  const pids = process.platform === 'linux' ? readdirSync('/proc').filter((name) => /^\d/.test(name)) : []
  const members = pids.map(statOf).filter(([, , , own]) => Number(own) === session)
  return new Set([...members.map(([, , group]) => Number(group)), session])
}

export function launch(script: string, { cwd, env, mask }: Pick<Surroundings, 'cwd' | 'env' | 'mask'>): Script {
  const posix = process.platform !== 'win32'
  const options = { cwd, env: forScripts(env) }
  const child = posix
    ? spawn('sh', ['-c', LEASH, 'sh', script], {
        ...options,
        detached: true,
        stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      })
    : spawn(script, { ...options, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
  const capture = new Capture(mask, systemClock.now)
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', capture.add)
  const drained = new Promise((resolve) => child.stdout?.on('close', resolve))
  const exited = new Promise<number>((resolve) => {
    child.on('error', (error) => {
      capture.add(error.message)
      resolve(127)
    })
    child.on('exit', (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)))
  }).then((status) => atMost(50, drained).then(() => status))
  const signalAll = (signal: NodeJS.Signals) => {
    for (const group of child.pid ? groupsOf(child.pid) : []) {
      try {
        process.kill(posix ? -group : group, signal)
      } catch {
        // Already gone.
      }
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
    pid: child.pid,
    exited,
    output: () => capture.end(KEPT),
    recent: () => capture.recent(),
    log: () => capture.all(),
    stop: (grace) => (stopping ??= end(grace)),
  }
}
