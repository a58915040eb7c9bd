// What every format says about a range's steps. Nothing here is escaped yet.
import { isBreakingPoint, type BreakingPoint } from '../model/range.js'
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

interface Climbed {
  breaking_point?: BreakingPoint
  criteria: { text: string }[]
}

/** The criteria that decide whether a step holds, as one text. */
const limitsOf = ({ criteria }: Climbed) =>
  criteria
    .map(({ text }) => text)
    .filter((text) => !isBreakingPoint(text))
    .sort()
    .join('\n')

/** Such as "holds to 120ms; it was 300ms". Empty if both runs could have the same breaking point. */
export function movement(current: Climbed, earlier: Climbed): string {
  const now = current.breaking_point
  const old = earlier.breaking_point
  if (!now || now.parameter !== old?.parameter || now.unit !== old.unit) return ''
  // Bandwidth is the one strength at which less is harsher.
  const isRising = now.unit !== 'bits'
  const isWorse = (a: BreakingPoint, b: BreakingPoint) =>
    a.breaks !== undefined && b.holds !== undefined && (isRising ? a.breaks <= b.holds : a.breaks >= b.holds)
  if (!isWorse(now, old) && !isWorse(old, now)) return ''
  const was = old.holds === undefined ? 'it held at no step' : `it was ${figure(old.holds, old.unit)}`
  const holds = now.holds === undefined ? 'holds at no step' : `holds to ${figure(now.holds, now.unit)}`
  const caveat = limitsOf(current) === limitsOf(earlier) ? '' : ', under other criteria'
  return `${holds}; ${was}${caveat}`
}
