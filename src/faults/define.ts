import type * as z from 'zod'
import type { Fault, FaultPlan, PlanContext } from '../model/fault.js'
import type { Site, SiteKind } from '../model/target.js'
import type { keys } from '../schema/fields.js'
import type { Unit } from '../schema/units.js'

/** A mistake that only shows when several keys, or a key and the target, are read together. */
export type Mistake = [key: string | (string | number)[], message: string]

export type Params<Shape extends z.ZodRawShape> = z.output<ReturnType<typeof keys<Shape>>>

interface Description {
  /** When to use it. */
  use: string
  /** When to use this fault. */
  evidence: string
  /** What shows that the fault took effect. */
  example: Record<string, unknown>
  /** The parameter that may be a range; with `falls`, a lower value is harsher. A `Size` has its own unit. */
  strength?: { key: string; unit: Unit; falls?: true }
  confirm?: true
  /** It acts from this machine, whatever the experiment's target is. */
  fromHere?: true
}

interface Definition<Shape extends z.ZodRawShape, Kind extends SiteKind> extends Description {
  sites: Kind[]
  shape: Shape
  mistakes?(params: Params<Shape>, kind: SiteKind): Mistake[]
  /** What is known before the target is contacted. */
  describe(params: Params<Shape>): Pick<Fault, 'summary'> & Partial<Omit<Fault, 'type' | 'confirm' | 'plan'>>
  plan(params: Params<Shape>, on: PlanContext<Site & { kind: Kind }>): FaultPlan | Promise<FaultPlan>
}

export interface FaultType extends Description {
  sites: SiteKind[]
  shape: z.ZodRawShape
  /** `params` must have been parsed with `shape`. */
  bind(type: string, params: unknown, kind: SiteKind): { fault: Fault; mistakes: Mistake[] }
}

export function defineFault<Shape extends z.ZodRawShape, Kind extends SiteKind>(
  definition: Definition<Shape, Kind>,
): FaultType {
  return {
    ...definition,
    bind(type, parsed, kind) {
      const params = parsed as Params<Shape>
      const plan = async (on: PlanContext) => definition.plan(params, on as PlanContext<Site & { kind: Kind }>)
      const { confirm = false } = definition
      const fault = { type, confirm, demand: {}, ...definition.describe(params), plan }
      return { fault, mistakes: definition.mistakes?.(params, kind) ?? [] }
    },
  }
}

export const MACHINES = ['local', 'container', 'ssh'] satisfies SiteKind[]
export const EVERYWHERE = [...MACHINES, 'kubernetes'] satisfies SiteKind[]
