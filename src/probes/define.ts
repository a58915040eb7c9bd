import * as z from 'zod'
import { MAX_REQUEST_RATE } from '../model/experiment.js'
import type { Gauge, Probe, RequestProbe } from '../model/probe.js'
import { keys, line, matching } from '../schema/fields.js'
import { holding } from '../schema/holds.js'
import { headerMap } from '../schema/http.js'
import { duration, perSecond } from '../schema/units.js'

export interface ProbeType {
  use: string
  kind: Probe['kind']
  shape: z.ZodRawShape
  schema: z.ZodType<Probe>
}

// Nothing that a criterion could read as an operator.
const name = matching('a name without < > = or !', /^[^<>=!≤≥≠\n]+$/)

type Built = Omit<RequestProbe, 'name' | 'type'> | Omit<Gauge, 'name'>

export function defineProbe<Shape extends z.ZodRawShape>(definition: {
  use: string
  kind: Probe['kind']
  shape: Shape
  /** What shows only when several keys are read together. */
  mistakes?(params: z.output<ReturnType<typeof keys<Shape>>>): { path: PropertyKey[]; message: string }[]
  build(params: z.output<ReturnType<typeof keys<Shape>>>): Built
}): ProbeType {
  const shape = { name: name.optional().describe('Default: its type'), ...definition.shape }
  const schema = keys({ type: line, ...shape }).transform((parsed, context): Probe => {
    const mistakes = definition.mistakes?.(parsed as never) ?? []
    for (const mistake of mistakes) context.issues.push({ code: 'custom', input: parsed, ...mistake })
    if (mistakes.length > 0) return z.NEVER
    const given = parsed as { type: string; name?: string }
    const type = given.type.toLowerCase()
    return { ...definition.build(parsed as never), name: given.name?.replace(/\s+/g, ' ') ?? type, type } as Probe
  })
  return { ...definition, shape, schema }
}

export const rate = perSecond(0.01, MAX_REQUEST_RATE).prefault(50).describe('Requests a second')
export const timeout = duration(1, 300_000).prefault('2s').describe('A request that takes longer has failed')
export const interval = duration(100, 3_600_000).prefault('1s').describe('The time between two samples')

export const headers = holding('secret', headerMap).optional().describe('Never written to a log or report')
