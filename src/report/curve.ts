// What every format says about a range's steps. Nothing here is escaped yet.
import type { BreakingPoint } from '../model/range.js'
import type { ExperimentResult } from '../model/result.js'
import { figure } from './wording.js'

export const STEP_COLUMNS = ['p95', 'errors', 'recovery']

const STATUSES = { holds: 'met', breaks: 'missed', inconclusive: 'inconclusive' } as const

export const stepRows = ({ steps, unit }: BreakingPoint) =>
  steps.map(({ value, outcome, reason = '', latency_p95, error_rate, recovery_time }) => ({
    status: STATUSES[outcome],
    strength: figure(value, unit),
    cells: [figure(latency_p95, 'ms'), figure(error_rate, 'fraction'), figure(recovery_time, 'ms')],
    reason,
  }))

/** Latency and errors against strength, each if it moved at all. */
export function curves({ breaking_point: point }: ExperimentResult) {
  if (!point || point.steps.length < 2) return []
  const { parameter, steps, unit } = point
  const all = [
    { name: 'p95 latency', suffix: 'ms', values: steps.map((step) => step.latency_p95 ?? 0) },
    { name: 'Errors', suffix: '%', values: steps.map((step) => 100 * (step.error_rate ?? 0)) },
  ]
  const labels = steps.map(({ value }) => figure(value, unit))
  return all
    .filter(({ values }) => values.some(Boolean))
    .map((curve) => ({ ...curve, title: `${curve.name} at each step of ${parameter}`, labels }))
}

/** Such as "holds to 120ms; it was 300ms". Empty if both runs could have the same breaking point. */
export function movement(now: BreakingPoint | undefined, old: BreakingPoint | undefined): string {
  if (!now || now.parameter !== old?.parameter || now.unit !== old.unit) return ''
  // Bandwidth is the one strength at which less is harsher.
  const isRising = now.unit !== 'bits'
  const isWorse = (a: BreakingPoint, b: BreakingPoint) =>
    a.breaks !== undefined && b.holds !== undefined && (isRising ? a.breaks <= b.holds : a.breaks >= b.holds)
  if (!isWorse(now, old) && !isWorse(old, now)) return ''
  const was = old.holds === undefined ? 'it held at no step' : `it was ${figure(old.holds, old.unit)}`
  const holds = now.holds === undefined ? 'holds at no step' : `holds to ${figure(now.holds, now.unit)}`
  return `${holds}; ${was}`
}
