// What a range's steps say, and which strength to try next.
import {
  CLOSE,
  harshness,
  ladderOf,
  mostStrengths,
  type BreakingPoint,
  type Range,
  type RangeStep,
} from '../model/range.js'
import type { CriterionResult } from '../model/result.js'
import { formatValue } from '../schema/units.js'

const inOrder = <Step extends RangeStep>(range: Range, steps: Step[]) =>
  steps.toSorted((a, b) => harshness(range, a.value) - harshness(range, b.value))

/** As round a number as still lies well between the two. */
function between(a: number, b: number): number {
  const middle = Math.sqrt(a * b)
  const rounded = Number(middle.toPrecision(2))
  return Math.abs(rounded - middle) < Math.abs(a - b) / 8 ? rounded : Number(middle.toPrecision(3))
}

/** Harm may heal at a greater strength, so it climbs every rung up to the first break before it narrows anything. */
export function nextStrength(range: Range, steps: RangeStep[]): number | undefined {
  if (steps.length >= mostStrengths(range)) return undefined
  const all = inOrder(range, steps)
  const broke = all.findIndex(({ outcome }) => outcome === 'breaks')
  const rung = ladderOf(range).find((value) => !steps.some((step) => step.value === value))
  if (broke < 0 && rung !== undefined) return rung
  const edges = [all.findIndex(({ outcome }) => outcome !== 'holds'), broke]
  const gaps = edges.flatMap((edge) => {
    const [below, above] = [all[edge - 1]?.value, all[edge]?.value]
    if (below === undefined || above === undefined) return []
    return harshness(range, above) / harshness(range, below) > CLOSE + 1e-9 ? between(below, above) : []
  })
  return gaps[0]
}

export function breakingPointOf(range: Range, steps: RangeStep[]): BreakingPoint {
  const all = inOrder(range, steps)
  const first = all.findIndex(({ outcome }) => outcome !== 'holds')
  const holds = (first < 0 ? all : all.slice(0, first)).at(-1)?.value
  const breaks = all.find(({ outcome }) => outcome === 'breaks')?.value
  return { parameter: range.parameter, unit: range.unit, holds, breaks, steps: all }
}

/** The step that the verdict rests on: up to the required strength, the first break, else the first doubt, else the last. */
export function decidingStep<Step extends RangeStep>(range: Range, steps: Step[]): Step | undefined {
  const needed = harshness(range, range.required?.value ?? range.from)
  const upTo = inOrder(range, steps).filter(({ value }) => harshness(range, value) <= needed)
  return (
    upTo.find(({ outcome }) => outcome === 'breaks') ?? upTo.find(({ outcome }) => outcome !== 'holds') ?? upTo.at(-1)
  )
}

/** Whether it held up to and at the required strength, or at the range's start if none is required. */
export function statusOf(range: Range, steps: RangeStep[]): CriterionResult['status'] {
  const step = decidingStep(range, steps)
  if (step?.outcome === 'breaks') return 'missed'
  return step?.outcome === 'holds' && step.value === (range.required?.value ?? range.from) ? 'met' : 'inconclusive'
}

/** Such as "It holds to latency 110ms, and breaks at 120ms." */
export function describeBreakingPoint({ parameter, unit = 'number', holds, breaks, steps }: BreakingPoint): string {
  const show = (value: number) => formatValue(value, unit)
  const unclear = steps.find(({ outcome }) => outcome === 'inconclusive')
  if (holds === undefined) {
    if (breaks !== undefined && !unclear) return `It breaks already at ${parameter} ${show(breaks)}.`
    return `It was not seen to hold at any ${parameter}${breaks === undefined ? '' : `, and breaks at ${show(breaks)}`}.`
  }
  const held = `It holds to ${parameter} ${show(holds)}`
  if (breaks !== undefined) return `${held}, and breaks at ${show(breaks)}.`
  return unclear
    ? `${held}, and from ${show(unclear.value)} on it could not be told.`
    : `${held}, the harshest that was tried.`
}
