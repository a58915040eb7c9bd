// Every tool's schema sits in the agent's context. So each shows one spelling of a value, though the engine reads
// all that a file may use.
import * as z from 'zod'
import { jsonSchemaOf } from '../config/json-schema.js'
import { isRecord } from '../schema/fields.js'
import { resultSchema } from '../model/result.js'

type Json = Record<string, unknown>

/** By a value that only the full pattern of that quantity accepts. The first to match wins. */
const QUANTITIES: [sample: string, schema: Json][] = [
  ['50/s', { type: 'number', pattern: undefined, maxLength: undefined }],
  ['1m30s', { pattern: '^([0-9.]+(ms|s|m|h))+$' }],
  ['1kbit', { pattern: '^[0-9.]+[kmg]bit$' }],
  ['256MB', { pattern: '^[0-9.]+([MG]B|%)$' }],
  ['50%', { type: ['number', 'string'], pattern: '^[0-9.]+%$', minimum: 0, maximum: 100 }],
]

function quantity({ pattern, type }: Json): Json {
  if (typeof pattern !== 'string') return {}
  const [, found] = QUANTITIES.find(([sample]) => new RegExp(pattern).test(sample)) ?? []
  return found
    ? { pattern, maxLength: undefined, minimum: undefined, maximum: undefined, ...found }
    : { pattern: Array.isArray(type) ? undefined : pattern }
}

function compact(schema: Json): Json {
  const { anyOf, type, properties, items, additionalProperties: others } = schema
  const [choices] = Array.isArray(anyOf) ? (anyOf as Json[]) : []
  return {
    ...schema,
    type: Array.isArray(type) ? type[0] : type,
    ...(choices?.enum !== undefined && { anyOf: undefined, type: 'string', enum: choices.enum }),
    ...quantity(schema),
    items: isRecord(items) ? compact(items) : undefined,
    // An open map is in somebody else's format, such as a manifest.
    properties: isRecord(properties) && others === false ? compactEach(properties) : undefined,
    additionalProperties: undefined,
    propertyNames: undefined,
    minLength: undefined,
    minItems: undefined,
  }
}

const compactEach = (properties: Json) =>
  Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, compact(schema as Json)]))

export function inputSchema(shape: z.ZodRawShape) {
  const { properties, required } = jsonSchemaOf(shape)
  return { type: 'object' as const, properties: compactEach(properties), required }
}

/** The same schema with no prose, for keys that many tools repeat. */
export const undescribed = <T>(schema: T) =>
  JSON.parse(JSON.stringify(schema, (key, value: unknown) => (key === 'description' ? undefined : value))) as T

const problem = resultSchema.shape.errors.element.pick({ message: true, hint: true, kind: true })

/** No key is required, since a call that fails may have only its `errors`. */
export function outputSchema(shape: z.ZodRawShape) {
  const whole = z.object({ ...shape, errors: z.array(problem), warnings: z.array(z.string()) }).partial()
  const { properties } = z.toJSONSchema(whole, { io: 'input' })
  return { type: 'object' as const, properties: properties as Record<string, Json> }
}
