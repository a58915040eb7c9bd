// No process of the service ended in failure, unless a fault was meant to end it.
import { constants } from 'node:os'
import { spanOf, type Exit, type History, type ProcessHistory } from '../../model/history.js'
import { formatDuration } from '../../schema/units.js'
import { faultAt } from '../windows.js'
import { mayHaveActed } from './landed.js'
import type { Obligation } from './obligation.js'

const SIGNALLED = 128
// How long a process may take to follow the fault that was meant to end it.
const WINDING_DOWN = 500

/** Whether a fault was meant to end the process then. That lapses once the fault is over and another has begun. */
export function isIntended({ name }: ProcessHistory, time: number, { faults }: History): boolean {
  return faults.some(({ ends, once, sites, beganAt = Infinity, removedAt = Infinity }) => {
    if (!ends.includes(name) || time < beganAt) return false
    const struck = sites.flatMap(({ readings }) => readings).find(({ state }) => state === 'on')?.time
    const over = once ? (struck ?? Infinity) : removedAt
    return !faults.some((other) => Number(other.beganAt) > over + WINDING_DOWN && Number(other.beganAt) <= time)
  })
}

/** Its first exit that was a failure or led to a restart, and that no fault was meant to cause. */
export function crashOf(process: ProcessHistory, history: History): Exit | undefined {
  const failed = ({ time, code }: Exit) => code !== 0 || process.restarts.some((again) => again >= time)
  return process.exits.find((exit) => failed(exit) && !isIntended(process, exit.time, history))
}

const seconds = (ms: number) => (ms < 60_000 ? `${(ms / 1000).toFixed(1)}s` : formatDuration(ms))

export function when(time: number, history: History): string {
  const fault = faultAt(history, time)
  if (!fault)
    return time < (spanOf(history, 'baseline')?.start ?? Infinity) ? 'while it was starting' : 'before any fault'
  return time < fault.end
    ? `${seconds(time - fault.start)} into ${fault.label}`
    : `${seconds(time - fault.end)} after ${fault.label} ended`
}

export function describeExit(name: string, { code, time, error }: Exit, history: History): string {
  if (code === undefined) return `${name} ended, ${when(time, history)}.`
  const [signal] = Object.entries(constants.signals).find(([, number]) => number === code - SIGNALLED) ?? []
  return `${name} exited with status ${code}${signal ? ` (${signal})` : ''}, ${when(time, history)}${error ? `: ${error}` : '.'}`
}

/** The earliest first, since it may have brought the others down. */
export const crashesOf = (whose: 'service' | 'bystander', history: History) =>
  history.processes
    .filter(({ bystander }) => Boolean(bystander) === (whose === 'bystander'))
    .flatMap((process) => {
      const exit = crashOf(process, history)
      return exit ? { ...exit, message: describeExit(process.name, exit, history) } : []
    })
    .sort((a, b) => a.time - b.time)

export const alive: Obligation = ({ experiment, history }) =>
  crashesOf('service', history).map(({ time, code = 0, error, message }) => {
    const provoked = history.faults.some((fault) => Number(fault.beganAt) <= time && mayHaveActed(fault))
    // One that died of an error of its own was not ended on purpose, and the hint would only help to hide that.
    const scripted = (code > SIGNALLED || !error) && experiment.faults.some(({ ends }) => ends !== undefined)
    const hint = scripted
      ? 'If a `command` fault is meant to end it, list its name under `ends` in that fault.'
      : undefined
    return provoked ? { verdict: 'failed', message, hint } : { verdict: 'inconclusive', message }
  })
