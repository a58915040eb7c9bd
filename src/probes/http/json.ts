// Values in a JSON answer, by RFC 9535 JSONPath.
import { isDeepStrictEqual } from 'node:util'
import { compile, type JSONValue } from 'json-p3'
import * as z from 'zod'
import { messageOf } from '../../model/errors.js'
import { BadValue, LONG_NUMBER, textAs, toJson } from '../../schema/fields.js'
import { holding } from '../../schema/holds.js'

export interface JsonPath {
  text: string
  /** One match is itself, and several are a list. Undefined for none. */
  find(json: unknown): unknown
}

function parsePath(text: string): JsonPath {
  try {
    const query = compile(text.trim())
    return {
      text: text.trim(),
      find(json) {
        const found = json === undefined ? [] : query.query(json as JSONValue).values()
        return found.length > 1 ? found : found[0]
      },
    }
  } catch (error) {
    const why = messageOf(error).replace(/ \('.*$/s, '')
    throw new BadValue(`"${text}" is not a JSONPath (${why}). Write it like $.items[0].id.`)
  }
}

export const jsonPath = textAs('a JSONPath such as $.id', parsePath)

export const expectedJson = holding(
  'payload',
  z
    .record(z.string(), z.unknown(), { error: 'must be a map of "JSONPath: value" pairs.' })
    .refine(
      (pairs) => Object.keys(pairs).length > 0,
      'is empty, so any answer would do. Write it like { $.paid: true }.',
    )
    .transform((pairs, context) =>
      Object.entries(pairs).flatMap(([text, value]) => {
        try {
          return { path: parsePath(text), value }
        } catch (error) {
          context.issues.push({ code: 'custom', input: text, path: [text], message: messageOf(error) })
          return []
        }
      }),
    ),
)

/** Undefined if it is not JSON. An id with more digits than a double holds keeps them all. */
export function parseJson(text: string): unknown {
  const whole = /\d{16}/.test(text)
    ? text.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi, (token) =>
        /^-?\d{16,}$/.test(token) ? JSON.stringify(LONG_NUMBER + token) : token,
      )
    : text
  try {
    return JSON.parse(whole.replace(/^\uFEFF/, ''))
  } catch {
    return undefined
  }
}

/** A string as it is, and anything else as JSON. */
export const asText = (value: unknown) => (typeof value === 'string' ? value.replace(LONG_NUMBER, '') : toJson(value))

/** A variable always gives text, and a database may give a count as text, so "1" and 1 agree. */
export function agrees(found: unknown, expected: unknown): boolean {
  if (found === undefined) return false
  if (typeof found === 'object' || typeof expected === 'object') return isDeepStrictEqual(found, expected)
  return typeof found === 'string' && typeof expected === 'number'
    ? found.trim() !== '' && Number(found) === expected
    : asText(found) === asText(expected)
}
