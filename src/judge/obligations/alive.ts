// No process of the service ended in failure, unless a fault was meant to end it.
import { constants } from 'node:os'
import { spanOf, type Exit, type History, type ProcessHistory } from '../../model/history.js'
import { namesError } from '../../runtime/output.js'
import { faultAt, when } from '../windows.js'
import { mayHaveActed } from './landed.js'
import type { Obligation, Shortfall } from './obligation.js'

const SIGNALLED = 128
// How long a process may take to follow the fault that was meant to end it.
const WINDING_DOWN = 500
// A command that ends this soon after a fault began is unlikely to have finished its work just then.
const AT_ONCE = 2000

/** Whether a fault was meant to end the process then. That lapses once the fault is over and another has begun, or when we start it again. */
export function isIntended({ name, kind, restarts }: ProcessHistory, time: number, { faults }: History): boolean {
  return faults.some(({ ends, once, sites, beganAt = Infinity, removedAt = Infinity }) => {
    if (!ends.includes(name) || time < beganAt) return false
    if (kind === 'command' && restarts.some((again) => beganAt < again && again < time)) return false
    const struck = sites.flatMap(({ readings }) => readings).find(({ state }) => state === 'on')?.time
    const over = once ? (struck ?? Infinity) : removedAt
    return !faults.some((other) => Number(other.beganAt) > over + WINDING_DOWN && Number(other.beganAt) <= time)
  })
}

const firstFaultAt = ({ faults }: History) => Math.min(...faults.map(({ beganAt = Infinity }) => beganAt))

/** For an exit with 0: it came as a fault began, or after an error. */
const isTiedToFault = ({ time, error }: Exit, history: History) =>
  namesError(error) || time - (faultAt(history, time)?.start ?? -Infinity) < AT_ONCE

/** Its first exit that was a failure, or a restart that a fault set off, and that no fault was meant to cause. */
export function crashOf(process: ProcessHistory, history: History): Exit | undefined {
  const isRestarted = (time: number) => process.restarts.some((again) => again >= time)
  // A restart policy is a common way to wait for a database.
  const isWaiting = (time: number) => isRestarted(time) && time < (spanOf(history, 'baseline')?.start ?? -Infinity)
  // A worker may end well after so many jobs, for Docker to start it anew. It is known by doing so unprovoked, too.
  const isUnprovoked = (exit: Exit) => exit.time < firstFaultAt(history) || !isTiedToFault(exit, history)
  const recycles = process.bystander ?? process.exits.some((exit) => exit.code === 0 && isUnprovoked(exit))
  const isGivingUp = (exit: Exit) => !recycles && isRestarted(exit.time) && isTiedToFault(exit, history)
  const failed = (exit: Exit) => !isWaiting(exit.time) && (exit.code !== 0 || isGivingUp(exit))
  return process.exits.find((exit) => failed(exit) && !isIntended(process, exit.time, history))
}

export function describeExit(name: string, { code, program, time, error }: Exit, history: History): string {
  if (program) return `${name} lost its ${program} to a crash, ${when(time, history)}${error ? `: ${error}` : '.'}`
  if (code === undefined) return `${name} ended, ${when(time, history)}.`
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === code - SIGNALLED) ?? []
  return `${name} exited with status ${code}${signal ? ` (${signal})` : ''}, ${when(time, history)}${error ? `: ${error}` : '.'}`
}

/** The earliest first, since it may have brought the others down. A bystander that was failing already is left out. */
export const crashesOf = (history: History) =>
  history.processes
    .flatMap((process) => {
      const exit = crashOf(process, history)
      if (!exit || (process.bystander && exit.time < firstFaultAt(history))) return []
      return { ...exit, message: describeExit(process.name, exit, history) }
    })
    .sort((a, b) => a.time - b.time)

const crashes: Obligation = ({ experiment, history }) =>
  crashesOf(history).map(({ time, code = 0, error, message }) => {
    const provoked = history.faults.some((fault) => Number(fault.beganAt) <= time && mayHaveActed(fault))
    // One that died of an error of its own was not ended on purpose, and the hint would only help to hide that.
    const scripted = (code > SIGNALLED || !error) && experiment.faults.some(({ ends }) => ends !== undefined)
    const hint = scripted
      ? 'If a `command` fault is meant to end it, list its name under `ends` in that fault.'
      : undefined
    return provoked ? { verdict: 'failed', message, hint } : { verdict: 'inconclusive', message }
  })

/** An end of a command, or of one of its programs, that may have been a crash or may have been a job well done. */
export function doubtfulEndOf(process: ProcessHistory, history: History): Shortfall | undefined {
  const { name, kind, exits, unexplained = [] } = process
  if (kind !== 'command' || crashOf(process, history)) return undefined
  const counts = ({ time }: { time: number }) => time >= firstFaultAt(history) && !isIntended(process, time, history)
  const hidden = unexplained.find(counts)
  if (hidden) {
    return {
      verdict: 'inconclusive',
      message: `The ${hidden.program} of ${name} ended, ${when(hidden.time, history)}, and its status was lost, so it may have crashed.`,
      hint: 'Give it a `background` command of its own, in the foreground and with no pipe. Its output is kept in the reports.',
    }
  }
  const exit = exits.filter(counts).find((one) => isTiedToFault(one, history))
  return (
    exit && {
      verdict: 'inconclusive',
      message: `A crash may have passed for a success: ${describeExit(name, exit, history)}`,
      hint: 'Have it exit with another status when it fails. If it is a job that is meant to end, move it to `setup` or `checks`.',
    }
  )
}

export const alive: Obligation = (basis) => [
  ...crashes(basis),
  ...basis.history.processes.flatMap((process) => doubtfulEndOf(process, basis.history) ?? []),
]
