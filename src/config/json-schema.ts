// The published JSON Schemas, for editors and other tools. They follow from the definitions that read the files.
import * as z from 'zod'
import type { FaultType } from '../faults/define.js'
import { FAULTS } from '../faults/registry.js'
import { resultSchema } from '../model/result.js'
import { findingId, trialId } from '../model/scan.js'
import { FINDINGS } from '../scan/findings/registry.js'
import { TRIALS } from '../scan/trials/registry.js'
import { PROBES, probeSchema } from '../probes/registry.js'
import { anyCase, isRecord, pattern } from '../schema/fields.js'
import { experimentShape, scheduleShape } from './experiment-schema.js'
import { policyShape } from './policy-schema.js'
import { TINY_KEYS } from './tiny-chaos.js'

type Json = Record<string, unknown>

const DIALECT = 'https://json-schema.org/draft/2020-12/schema'
const FREE_KEYS = { '^(x-|\\$schema$)': true }

/** The schema of a map with these keys, as it is written in a file. */
export function jsonSchemaOf(shape: z.ZodRawShape): Json & { properties: Json; required?: string[] } {
  const schema = z.toJSONSchema(z.strictObject(shape), {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === (probeSchema as unknown)) jsonSchema.$ref = '#/$defs/probe'
    },
  })
  delete schema.$schema
  return { ...schema, properties: schema.properties ?? {} }
}

/** For a result, or a part of one. As input, so that a result with the further keys of a later release still meets it. */
export const jsonSchemaOfResult = (schema: z.ZodType) =>
  z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def === trialId._zod.def) jsonSchema.enum = TRIALS.map(({ id }) => id)
      if (zodSchema._zod.def === findingId._zod.def) jsonSchema.enum = FINDINGS.map(({ id }) => id)
    },
  })

const whenType = (type: string, then: Json) => ({
  if: { properties: { type: { type: 'string', pattern: `^${anyCase(type)}$` } }, required: ['type'] },
  then,
})

const typeKey = (types: string[]) => ({
  anyOf: [{ enum: types }, { type: 'string', pattern: pattern(types.map(anyCase).join('|')) }],
})

const oneOfTypes = (variants: [string, Json][]) => ({
  type: 'object',
  required: ['type'],
  properties: { type: typeKey(variants.map(([type]) => type)) },
  allOf: variants.map(([type, schema]) => whenType(type, schema)),
})

/** A fault's own keys, beside others that are described elsewhere. */
function faultKeys(type: string, { shape, strength }: FaultType, others: string[]): Json {
  const { properties, required = [], ...rest } = jsonSchemaOf(shape)
  const tiny = Object.entries(TINY_KEYS).filter(([, old]) => old.type === type)
  if (isRecord(properties.manifest)) properties.manifest = { anyOf: [{ type: 'string' }, properties.manifest] }
  if (strength) {
    const one = properties[strength.key]
    const range = {
      type: 'object',
      required: ['from', 'to'],
      properties: { from: one, to: one },
      additionalProperties: false,
    }
    properties[strength.key] = { anyOf: [one, range] }
  }
  return {
    ...rest,
    properties: {
      ...Object.fromEntries(others.map((key) => [key, true])),
      ...properties,
      ...Object.fromEntries(tiny.map(([old]) => [old, { type: ['number', 'string'] }])),
    },
    required: required.filter((key) => !tiny.some(([, old]) => old.key === key)),
    ...Object.fromEntries(tiny.map(([old, { key }]) => ['oneOf', [{ required: [key] }, { required: [old] }]])),
  }
}

const probe = () =>
  oneOfTypes(
    [...PROBES].map(([type, { shape }]) => {
      const schema = jsonSchemaOf(shape)
      return [type, { ...schema, properties: { type: true, ...schema.properties } }]
    }),
  )

function experiment(): Json {
  const { properties } = jsonSchemaOf(experimentShape)
  const schedule = jsonSchemaOf(scheduleShape).properties
  const faults = (others: string[], extra: Json = {}) =>
    oneOfTypes([...FAULTS].map(([type, fault]) => [type, { ...faultKeys(type, fault, ['type', ...others]), ...extra }]))
  const long = faults(Object.keys(schedule))
  const top = Object.keys(properties)
  return {
    type: 'object',
    required: ['name'],
    properties: { ...properties, faults: { ...(properties.faults as Json), items: { $ref: '#/$defs/fault' } } },
    // What a base gives cannot be known here.
    anyOf: [
      { required: ['extends'] },
      {
        // The short form has one fault's keys at the top level.
        if: { required: ['type'] },
        then: faults(
          top.filter((key) => key !== 'faults' && key !== 'scan'),
          { patternProperties: FREE_KEYS },
        ),
        else: {
          oneOf: [{ required: ['faults'] }, { required: ['scan'] }],
          properties: Object.fromEntries(top.map((key) => [key, true])),
          patternProperties: FREE_KEYS,
          additionalProperties: false,
        },
      },
    ],
    $defs: { fault: { ...long, properties: { ...long.properties, ...schedule } }, probe: probe() },
  }
}

export const jsonSchemas = (): Record<string, Json> => ({
  experiment: { $schema: DIALECT, title: 'A chaos-action experiment', ...experiment() },
  policy: {
    $schema: DIALECT,
    title: 'A chaos-action safety policy',
    ...jsonSchemaOf(policyShape),
    patternProperties: FREE_KEYS,
    $defs: { probe: probe() },
  },
  result: { title: 'A chaos-action result', ...jsonSchemaOfResult(resultSchema) },
})
