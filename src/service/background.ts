// The commands that start the service.
import type { BackgroundCommand } from '../model/experiment.js'
import type { ProcessHistory } from '../model/history.js'
import type { ExecContext } from '../model/probe.js'
import { Clock } from '../runtime/clock.js'
import { childrenOf } from '../runtime/descendants.js'
import { wordsBeforeExit } from '../runtime/output.js'
import { processAt } from '../runtime/sockets.js'
import { noteEnding, programsOf, type Program } from './programs.js'

const GRACE = 2000
const POLL = 50
const POLLS_FOR_WORKERS = 5
// How long a program's status may take to become its command's, through a shell or a script runner.
const PASSING_ON = 300

/** Some of the service's processes, followed from the start of a stage to its end. */
export interface Followed {
  /** Those whose exits are known as they happen. */
  processes: ProcessHistory[]
  /** The programs that run from the baseline's start to its end are meant to last, and are followed from then on. */
  onBaseline?(edge: 'start' | 'end'): void
  /** The pids of those that are running, with all that they have started. */
  programs?(): number[]
  /** Whether any has ended since that time. */
  hasEnded(since: number): boolean
  /** Their histories so far, with their output. Nothing that it asks for takes longer than `patience`. */
  collect(patience: number): Promise<ProcessHistory[]>
  stop(): Promise<unknown>
}

export const commandHistory = (name: string, pid: number | undefined): ProcessHistory => ({
  name,
  kind: 'command',
  id: String(pid),
  exits: [],
  restarts: [],
  output: '',
})

export const anyEnded = (processes: ProcessHistory[], since: number) =>
  processes.some(({ exits }) => exits.some(({ time }) => time >= since))

function startCommand({ name, run }: BackgroundCommand, { launch }: ExecContext, clock: Clock) {
  let script = launch(run, undefined, 'service')
  let earlierLog = ''
  const process = commandHistory(name, script.pid)
  let all: Program[] = []
  let polls = 0
  let isClosed = false
  let running = all
  let firstEnd: number | undefined
  let stopPolling: (() => void) | undefined

  function noteEnded(isOver: boolean): void {
    const left = running.filter(({ pid }) => processAt(pid))
    const ended = running.filter((program) => !left.includes(program))
    noteEnding(process, { all, ended, left, isOver, output: script.recent() }, firstEnd ?? clock.now())
    running = left
    firstEnd = undefined
  }

  /** A master or a loop replaces its workers, and may add more. */
  function followNewWorkers(): void {
    for (const parent of running.filter(({ pid }) => all.some((one) => one.parent === pid))) {
      const names = all.filter((one) => one.parent === parent.pid).map(({ name }) => name)
      const isNew = ({ pid, name }: Program) => names.includes(name) && !all.some((one) => one.pid === pid)
      const fresh = childrenOf(parent.pid).filter(isNew)
      all = [...all, ...fresh]
      running = [...running, ...fresh]
    }
  }

  function poll(): void {
    if (running.some(({ pid }) => !processAt(pid))) firstEnd ??= clock.now()
    if (firstEnd !== undefined && clock.now() >= firstEnd + PASSING_ON) noteEnded(false)
    // Not while an end is being judged, or the replacement would seem to have run beside the program that ended.
    if (firstEnd === undefined && ++polls % POLLS_FOR_WORKERS === 0) followNewWorkers()
  }

  function noteExit(code: number): void {
    if (code === 0) noteEnded(true)
    else running = []
    process.exits.push({ time: clock.now(), code, ...wordsBeforeExit(script) })
  }

  function stop(grace = GRACE): Promise<void> {
    running = []
    firstEnd = undefined
    return script.stop(grace)
  }

  let exited = script.exited.then(noteExit)
  return {
    process,
    onBaseline(edge: 'start' | 'end') {
      if (edge === 'start') all = programsOf(script)
      else {
        all = all.filter(({ pid }) => processAt(pid))
        running = all
        stopPolling ??= clock.repeat(POLL, poll)
      }
    },
    programs: () => script.processes(),
    collect: () => structuredClone({ ...process, output: earlierLog + script.log() }),
    stop,
    /** What is left of it is killed first. */
    async startAgain() {
      await stop(0)
      await clock.atMost(GRACE, exited)
      if (isClosed) return
      earlierLog += `${script.log()}\n[started again]\n`
      script = launch(run, undefined, 'service')
      exited = script.exited.then(noteExit)
      process.id = String(script.pid)
      process.restarts.push(clock.now())
    },
    close() {
      isClosed = true
      stopPolling?.()
      return stop()
    },
  }
}

export type RunningCommand = Pick<ReturnType<typeof startCommand>, 'process' | 'programs' | 'stop' | 'startAgain'>

export function startBackground(
  commands: BackgroundCommand[],
  execContext: ExecContext,
  clock: Clock,
): Followed & { commands: RunningCommand[] } {
  const started = commands.map((command) => startCommand(command, execContext, clock))
  const processes = started.map(({ process }) => process)
  return {
    processes,
    commands: started,
    onBaseline: (edge) => started.forEach((command) => command.onBaseline(edge)),
    programs: () => started.flatMap((command) => command.programs()).map(({ pid }) => pid),
    hasEnded: (since) => anyEnded(processes, since),
    collect: () => Promise.resolve(started.map((command) => command.collect())),
    stop: () => Promise.all(started.map((command) => command.close())),
  }
}
