// The tools' JSON Schemas. Those of the arguments only inform the agent: zod checks a call. To stay short they show one
// spelling of each value, though a call may use any that a file may.
import type { JSONObject } from '@modelcontextprotocol/server'
import * as z from 'zod'
import { jsonSchemaOf, jsonSchemaOfResult } from '../config/json-schema.js'
import { resultSchema } from '../model/result.js'
import { isRecord } from '../schema/fields.js'

type Json = Record<string, unknown>

export interface ObjectSchema {
  type: 'object'
  properties: Record<string, Json>
  required?: string[]
}

/** The short schema of each kind of quantity. A field is of the first kind whose sample its own pattern accepts. */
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
    // The keys of a map that allows others, such as a manifest, are documented by whoever owns that format.
    properties: isRecord(properties) && others === false ? compactEach(properties) : undefined,
    additionalProperties: undefined,
    propertyNames: undefined,
    minLength: undefined,
    minItems: undefined,
  }
}

const compactEach = (properties: Json) =>
  Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, compact(schema as Json)]))

export function inputSchema(shape: z.ZodRawShape): ObjectSchema {
  const { properties, required } = jsonSchemaOf(shape)
  return { type: 'object', properties: compactEach(properties), required }
}

/** The type and the choices. Some clients reject an array whose items have no type. */
function brief({ type, enum: choices, anyOf, items, properties }: Json): JSONObject {
  if (Array.isArray(anyOf)) return { anyOf: (anyOf as Json[]).map(brief) }
  const chosen = Object.entries(isRecord(properties) ? properties : {}).filter(([, one]) => isRecord(one) && one.enum)
  return {
    type: type as string | string[],
    ...(Array.isArray(choices) && { enum: choices as string[] }),
    ...(isRecord(items) && { items: brief(items) }),
    // Of a map, only the keys that have choices are listed.
    ...(chosen.length > 0 && { properties: briefEach(Object.fromEntries(chosen)) }),
  }
}

const briefEach = (properties: Json): JSONObject =>
  Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, brief(schema as Json)]))

/** Each argument's name, type and choices, which a client needs in order to pass it on. */
export const outline = ({ properties, required }: ObjectSchema) => ({
  type: 'object' as const,
  properties: briefEach(properties),
  required,
})

export const problem = resultSchema.shape.errors.element.pick({ message: true, hint: true, kind: true })

/** Only the keys that are `always` there are required, since a call that fails may have little but its `errors`. */
export function outputSchema(shape: z.ZodRawShape, always: string[] = []): ObjectSchema {
  const whole = z.object({ errors: z.array(problem), ...shape, warnings: z.array(z.string()) })
  const { properties } = jsonSchemaOfResult(whole)
  return { type: 'object', properties: properties as Record<string, Json>, required: [...always, 'warnings'] }
}

/** Every key with its type and choices, without the descriptions and without which inner keys are required. */
function keysOf({ type, enum: choices, anyOf, items, properties }: Json): JSONObject {
  const each = (all: Json) => Object.entries(all).map(([key, schema]) => [key, keysOf(schema as Json)] as const)
  return {
    type: (Array.isArray(anyOf) ? (anyOf as Json[]).map((one) => one.type) : type) as string | string[],
    ...(Array.isArray(choices) && { enum: choices as string[] }),
    ...(isRecord(items) && { items: keysOf(items) }),
    ...(isRecord(properties) && { properties: Object.fromEntries(each(properties)) }),
  }
}

export const outputOutline = (schema: ObjectSchema) => ({
  ...keysOf({ ...schema }),
  type: 'object' as const,
  required: schema.required,
})
