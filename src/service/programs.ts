// The programs that one background command runs. A pipe, `&`, a loop or a master hides how each of them ended, so
// that is read from the command's output.
import type { ProcessHistory } from '../model/history.js'
import type { Script } from '../model/probe.js'
import { ancestorsOf } from '../runtime/descendants.js'
import { lastWords, namesError, showsFatalError, showsWorkerTimeout } from '../runtime/output.js'

export type Program = ReturnType<Script['processes']>[number]

export const SHELL = /^(ba|da|a|z)?sh$|\.sh$/
// A Python server logs these and goes on, so one counts only as the very last thing that was printed.
const TRACEBACK = /^Traceback \(most recent call last\):\n( .*\n)+\S.*\s*(?![^])/m

/** What became of some of a command's programs. */
export interface Ending {
  /** All that were followed, and those of them that have just ended. */
  all: Program[]
  ended: Program[]
  /** Those that are still running. */
  left: Program[]
  /** The command itself has ended, with status 0. */
  isOver: boolean
  output: string
}

/** `sleep` is how a script waits, and no part of a service. */
export const programsOf = (script: Script) => script.processes().filter(({ name }) => name !== 'sleep')

/** Whether nobody was told its status: it is a daemon, or its shell went on, or ran another program beside it. */
function isStatusLost(program: Program, { all, ended, left, isOver }: Ending, command: string): boolean {
  const parent = all.find(({ pid }) => pid === program.parent)
  if (!parent) return String(program.pid) !== command
  const hasSibling = [...ended, ...left].some((other) => other !== program && other.parent === parent.pid)
  return SHELL.test(parent.name) && (hasSibling || !isOver)
}

/** Adds a crash to the command's history if the output shows one, or else an unexplained end if a status was lost. */
export function noteEnding(process: ProcessHistory, ending: Ending, time: number): void {
  const { all, ended, left, output } = ending
  const lost = ended.find((program) => isStatusLost(program, ending, process.id))
  const program = lost ?? ended.at(-1)
  if (!program || (!lost && showsWorkerTimeout(output))) return
  const words = lastWords(output)
  const ancestors = ancestorsOf(program, all)
  // The output is all of the command's, so an error in it is this program's only if no other was running.
  const isOwnError = namesError(words.error) && left.every((other) => ancestors.includes(other))
  if (showsFatalError(output) || (lost && (isOwnError || TRACEBACK.test(output))))
    process.exits.push({ time, program: program.name, ...words })
  else if (lost) process.unexplained = [...(process.unexplained ?? []), { time, program: program.name }]
}
