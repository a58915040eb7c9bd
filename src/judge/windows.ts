// The periods over which requests are judged.
import { SLICE, spanOf, type FaultHistory, type History, type Period } from '../model/history.js'
import type { MeasuredPhase } from '../model/result.js'
import { formatDuration } from '../schema/units.js'

export interface JudgedWindow extends Period {
  phase: MeasuredPhase
  /** The fault whose own window it is. Absent for a whole phase. */
  fault?: string
}

export function phaseWindow(history: History, phase: MeasuredPhase): JudgedWindow | undefined {
  const span = spanOf(history, phase)
  return span && { phase, start: span.start, end: span.end }
}

/** The windows of the faults that were on for less than the whole phase. */
export function faultWindows(history: History): JudgedWindow[] {
  const during = spanOf(history, 'during')
  return history.faults.flatMap(({ name, window }) => {
    if (!during || !window || (window.start < during.start + SLICE && window.end > during.end - SLICE)) return []
    const start = Math.max(window.start, during.start)
    const end = Math.min(window.end, during.end)
    return { phase: 'during' as const, fault: name, start, end: Math.max(start, end) }
  })
}

/** The newest of the faults that were on at this time, or else the one that had ended last. */
export function faultAt({ faults }: History, time: number): (FaultHistory & Period) | undefined {
  const begun = faults.flatMap((fault) => {
    const { window, beganAt: start = Infinity } = fault
    return window && start <= time ? { ...fault, start, end: window.end } : []
  })
  return begun.sort((a, b) => Math.min(a.end, time) - Math.min(b.end, time) || a.start - b.start).at(-1)
}

const seconds = (ms: number) => (ms < 60_000 ? `${(ms / 1000).toFixed(1)}s` : formatDuration(ms))

/** A time in words, as in "1.5s into cpu_stress". */
export function when(time: number, history: History): string {
  const fault = faultAt(history, time)
  if (!fault)
    return time < (spanOf(history, 'baseline')?.start ?? Infinity) ? 'while it was starting' : 'before any fault'
  return time < fault.end
    ? `${seconds(time - fault.start)} into ${fault.label}`
    : `${seconds(time - fault.end)} after ${fault.label} ended`
}
