// A field says what it holds. Masking, the policy and the MCP server read that, and never the key's name.
import * as z from 'zod'

/**
 * - `secret`: never written down, in a map each value.
 * - `payload`: sent to a service as it is, so what a variable puts into it may be a secret.
 * - `host`: an address that is dialled. A URL's login and query may be secrets.
 * - `shell`: run by `sh`, which expands its variables itself.
 * - `file`: may be the path of a file to read.
 */
export type Holds = 'secret' | 'payload' | 'host' | 'shell' | 'file'

export interface Held {
  holds: Holds
  path: PropertyKey[]
  value: unknown
}

const declarations = z.registry<{ holds: Holds }>()
const choosers = new WeakMap<object, (value: unknown) => z.ZodType | undefined>()

export function holding<T extends z.ZodType>(holds: Holds, schema: T): T {
  const marked = schema.clone()
  declarations.add(marked as z.ZodType, { holds })
  return marked
}

/** Tells `heldIn` how to pick the real schema for a value, where `schema` only delegates to one of several. */
export function choosing<T extends z.ZodType>(schema: T, choose: (value: unknown) => z.ZodType | undefined): T {
  choosers.set(schema.def, choose)
  return schema
}

/** Finds every field of a raw document that is marked with `holding`, whether or not the document is valid. */
export function heldIn(schema: z.core.$ZodType | undefined, value: unknown, path: PropertyKey[] = []): Held[] {
  if (!schema || value === undefined || value === null) return []
  const declared = declarations.get(schema)
  if (declared) return [{ holds: declared.holds, path, value }]
  const { def } = (schema as z.core.$ZodTypes)._zod
  const choose = choosers.get(def)
  if (choose) return heldIn(choose(value), value, path)
  if ('innerType' in def) return heldIn(def.innerType, value, path)
  if (def.type === 'pipe') return [def.in, def.out].flatMap((side) => heldIn(side, value, path))
  if (typeof value !== 'object') return []
  return Object.entries(value).flatMap(([key, item]) => {
    if (def.type === 'array') return heldIn(def.element, item, [...path, Number(key)])
    if (def.type === 'record') return heldIn(def.valueType, item, [...path, key])
    return def.type === 'object' && Object.hasOwn(def.shape, key) ? heldIn(def.shape[key], item, [...path, key]) : []
  })
}
