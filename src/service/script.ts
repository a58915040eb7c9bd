// Users' scripts on this machine: background commands, checks and command probes.
import { spawn, type ChildProcess } from 'node:child_process'
import { constants } from 'node:os'
import { forScripts } from '../model/environment.js'
import type { Script, ExecContext } from '../model/probe.js'
import { atMost, eventually, systemClock } from '../runtime/clock.js'
import { listMarked, markedAmong, newMark, setMark } from '../runtime/descendants.js'
import { Capture } from '../runtime/output.js'
import { exportsOf, quote } from '../runtime/shell.js'
import { allProcesses, processAt } from '../runtime/sockets.js'

// Descriptor 3 is a pipe from us. It closes however we die, and then the watcher ends the script's daemons and its
// whole session: a program such as `timeout` starts a process group of its own. The watcher is not the script's
// child, or a pause of the script and its descendants would stop it too.
const LEASH = `others() {
  cat /proc/[0-9]*/stat | sed -n "s/.*) . [0-9]* \\([0-9]*\\) $$ .*/-\\1/p" | grep -vx -- -$$
  ${listMarked('$1')}
}
( (trap '' TERM; read -r _ <&3; kill -TERM $(others $2) 0; sleep 0.5; kill -KILL $(others $2) 0) >/dev/null 2>&1 & )
${setMark('$2')}
exec sh -ec "$1" 2>&1 3<&-`

const KEPT = 4000

type Place = Pick<ExecContext, 'cwd' | 'env'>

function spawnHere(script: string, { cwd, env }: Place, mark: string): ChildProcess {
  if (process.platform === 'win32') return spawn(script, { cwd, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] })
  return spawn('sh', ['-c', LEASH, 'sh', script, mark], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  })
}

/** It needs no leash, since the sandbox ends with us. All goes by the standard input, since sudo drops variables and logs arguments. */
function spawnThrough(
  [program = '', ...args]: string[],
  script: string,
  { cwd, env }: Place,
  mark: string,
): ChildProcess {
  const child = spawn(program, [...args, 'setsid', 'sh', '-s'], { cwd, env, detached: true })
  const steps = [
    `cd ${quote(cwd)} || exit`,
    ...exportsOf(env),
    setMark(mark),
    `exec sh -ec ${quote(script)} 2>&1 </dev/null`,
  ]
  child.stdin.on('error', () => undefined).end(`${steps.join('\n')}\n`)
  return child
}

/** `launcher` is the command that puts it into a sandbox. */
export function launch(
  script: string,
  { cwd, env, mask }: Place & Pick<ExecContext, 'mask'>,
  launcher?: string[],
): Script {
  const posix = process.platform !== 'win32'
  const place = { cwd, env: forScripts(env) }
  const mark = newMark()
  const child = launcher ? spawnThrough(launcher, script, place, mark) : spawnHere(script, place, mark)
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
  const { pid } = child
  const born = processAt(pid ?? 0)?.born ?? 0
  const newer = () => allProcesses().filter((one) => one.born >= born)
  /** Once the script has ended, the kernel may give its id to any process. */
  const ownId = () => (pid && (processAt(pid)?.born ?? born) === born ? pid : undefined)
  const processes = () => markedAmong(newer(), mark, ownId())
  /** Each with its start time. One that has lost its marks cannot be found again once its parent has ended. */
  const strays = new Map<number, number>()
  /** Gives the daemons that it found. Without /proc, only the script's first process group is known. */
  const signalAll = (signal: NodeJS.Signals) => {
    const candidates = newer()
    const first = ownId()
    // With a launcher, the first session holds only that, and it must stay to collect the script's status.
    const inSession = candidates.filter(({ session }) => session === first).map(({ group }) => group)
    const groups = new Set(launcher || !first ? [] : [...inSession, first])
    for (const one of markedAmong(candidates, mark, first)) if (one.session !== first) strays.set(one.pid, one.born)
    const daemons = candidates.filter((one) => strays.get(one.pid) === one.born).map((one) => one.pid)
    for (const target of [...daemons, ...[...groups].map((group) => (posix ? -group : group))]) {
      try {
        process.kill(target, signal)
      } catch {
        // Already gone.
      }
    }
    return daemons
  }
  const end = async (grace: number) => {
    if (grace > 0) {
      const daemons = signalAll('SIGTERM')
      const gone = eventually(() => !daemons.some(processAt), { within: grace, every: 20 })
      await atMost(grace, Promise.all([exited, drained, gone]))
    }
    // Again while there are daemons, since a master may replace a worker before it is killed itself.
    await eventually(() => signalAll('SIGKILL').length === 0, { within: 500, every: 20 })
    await atMost(500, exited)
    for (const stream of child.stdio) stream?.destroy()
    child.unref()
  }
  let stopping: Promise<void> | undefined
  return {
    pid,
    processes,
    exited,
    output: () => capture.end(KEPT),
    recent: (span) => capture.recent(span),
    log: () => capture.all(),
    stop: (grace) => (stopping ??= end(grace)),
  }
}
