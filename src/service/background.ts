// The commands that start the service.
import type { BackgroundCommand } from '../model/experiment.js'
import type { ProcessHistory } from '../model/history.js'
import type { Surroundings } from '../model/probe.js'
import { Clock } from '../runtime/clock.js'
import { lastWords } from '../runtime/output.js'

const GRACE = 2000

/** Some of the service's processes, followed from the start of a stage to its end. */
export interface Followed {
  /** Those whose exits are known as they happen. */
  processes: ProcessHistory[]
  /** Whether any has ended since that time. */
  hasEnded(since: number): boolean
  /** Their histories so far, with their output. It takes no longer than `patience`. */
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

export function startBackground(commands: BackgroundCommand[], { launch }: Surroundings, clock: Clock): Followed {
  const running = commands.map(({ name, run }) => {
    const script = launch(run)
    const process = commandHistory(name, script.pid)
    void script.exited.then((code) => process.exits.push({ time: clock.now(), code, ...lastWords(script.recent()) }))
    return { script, process }
  })
  const processes = running.map(({ process }) => process)
  return {
    processes,
    hasEnded: (since) => anyEnded(processes, since),
    collect: () =>
      Promise.resolve(running.map(({ script, process }) => structuredClone({ ...process, output: script.log() }))),
    stop: () => Promise.all(running.map(({ script }) => script.stop(GRACE))),
  }
}
