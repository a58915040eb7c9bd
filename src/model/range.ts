// A fault whose strength is climbed, to find where the service breaks.
import * as z from 'zod'
import { UNITS, type Unit } from '../schema/units.js'
import type { Fault } from './fault.js'

/** Two strengths that are this close are not told apart. */
export const CLOSE = 1.1
/** Three bisections narrow a doubling to CLOSE, and an inconclusive step leaves two such gaps to narrow. */
const NARROWING_STEPS = 6

export interface Range {
  /** The fault's place in the experiment's `faults`, which hold it at its harshest strength. */
  index: number
  parameter: string
  unit: Unit
  from: number
  to: number
  at(strength: number): Fault
  /** The `breaking_point` criterion. */
  required?: { text: string; value: number }
}

export const isBreakingPoint = (text: string) => /^breaking_point\b/i.test(text.trim())

/** How many times harsher than the range's start a strength is. */
export const harshness = ({ from, to }: Pick<Range, 'from' | 'to'>, value: number) =>
  to > from ? value / from : from / value

/** The strengths of the climb, from mild to harsh. */
export function ladderOf(range: Range): number[] {
  const { from, to, required } = range
  const rungs = [from]
  for (const stop of new Set([required?.value ?? to, to])) {
    const next = () => Number(((rungs.at(-1) ?? from) * (to > from ? 2 : 0.5)).toPrecision(12))
    while (harshness(range, next()) < harshness(range, stop)) rungs.push(next())
    if (stop !== from) rungs.push(stop)
  }
  return rungs
}

export const mostStrengths = (range: Range) => ladderOf(range).length + NARROWING_STEPS

/** One strength may be tried twice, for the after phase to judge. */
export const mostSteps = (range: Range | undefined) => (range ? mostStrengths(range) + 1 : 1)

const step = z.object({
  value: z.number(),
  outcome: z.enum(['holds', 'breaks', 'inconclusive']),
  reason: z.string().optional().describe('Why it did not hold'),
  error_rate: z.number().optional().describe('Of the worst probe, as is the latency'),
  latency_p95: z.number().optional(),
  recovery_time: z.number().optional(),
})

export const breakingPoint = z.object({
  parameter: z.string(),
  unit: z.enum(UNITS).optional(),
  holds: z.number().optional().describe('It held at every step up to this. Absent if it held at none'),
  breaks: z.number().optional().describe('The mildest at which it broke. Absent if it broke at none'),
  steps: z.array(step).describe('From mild to harsh'),
})

export type BreakingPoint = z.infer<typeof breakingPoint>
export type RangeStep = z.infer<typeof step>
