// The building blocks of every file format. A variable always expands to text, so each scalar is read from text.
import { closest, distance } from 'fastest-levenshtein'
import * as z from 'zod'
import { choosing, holding } from './holds.js'

// Each schema parses a handful of values, which is too few to repay compiling it.
z.config({ jitless: true })

/** Thrown by a value's parser; the message says what is allowed. */
export class BadValue extends Error {}

const ONE_VALUE =
  'Give one value. A `matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".'

const VARIABLE = '\\$\\{.+\\}'

/** A JSON Schema pattern for the whole of a value, or for any text that holds a variable. */
export const pattern = (body: string) => `^\\s*(${body})\\s*$|${VARIABLE}`

/** JSON Schema patterns have no flags, so case is spelt out. */
export const anyCase = (word: string) => word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)

export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return ''
  const near = closest(word.toLowerCase(), known)
  return distance(word.toLowerCase(), near.toLowerCase()) <= Math.max(2, word.length / 3)
    ? ` Did you mean "${near}"?`
    : ''
}

export function scalar<T>(expected: string, json: z.core.JSONSchemaMeta, parse: (text: string) => T) {
  return z
    .unknown()
    .transform((value, context): T => {
      try {
        if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
          return parse(String(value))
        }
        if (value === undefined) throw new BadValue(`is required: give ${expected}.`)
        if (value === null) throw new BadValue(`is empty: give ${expected}.`)
        if (Array.isArray(value)) throw new BadValue(`must be ${expected}, but is a list. ${ONE_VALUE}`)
        throw new BadValue(`must be ${expected}, but is a map. Quote text that holds ": ".`)
      } catch (error) {
        if (!(error instanceof BadValue)) throw error
        context.issues.push({ code: 'custom', message: error.message, input: value })
        return z.NEVER
      }
    })
    .meta(json)
}

/** Text that a function checks and converts. */
export function textAs<T>(expected: string, parse: (text: string) => T, maxLength = 4096) {
  return scalar(expected, { type: ['string', 'number', 'boolean'], minLength: 1, maxLength }, (value) => {
    if (value.trim() === '') throw new BadValue(`is empty: give ${expected}.`)
    if (value.length > maxLength) throw new BadValue(`is longer than ${maxLength} characters.`)
    if (value.includes('\0')) throw new BadValue('holds a NUL character: remove it.')
    return parse(value)
  })
}

export const text = textAs('some text', (value) => value, 65_536)

export const script = holding('shell', text)

export const line = textAs('one line of text', (value) => {
  if (/[\r\n]/.test(value.trim())) throw new BadValue('must be one line of text.')
  return value.trim()
})

export function matching(expected: string, shape: RegExp) {
  return textAs(expected, (value) => {
    if (!shape.test(value.trim())) throw new BadValue(`"${value}" is not ${expected}.`)
    return value.trim()
  })
}

export const day = textAs('a date such as 2027-03-01', (value) => {
  const given = value.trim()
  const time = Date.parse(given)
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== given)
    throw new BadValue(`"${value}" is not a date. Write it like 2027-03-01.`)
  return given
})

const anyHttpUrl = textAs('an http:// or https:// URL', (value) => {
  // The value is not repeated, since it may hold a password.
  const url = URL.canParse(value.trim()) ? new URL(value.trim()) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) throw new BadValue('must be a URL that starts with http:// or https://.')
  return url.href
})

export const httpUrl = holding('host', anyHttpUrl)

const YES = ['true', 'yes', 'on']
const NO = ['false', 'no', 'off']

export const flag = scalar(
  'true or false',
  { type: ['boolean', 'string'], pattern: pattern([...YES, ...NO].map(anyCase).join('|')) },
  (value) => {
    const word = value.trim().toLowerCase()
    if (![...YES, ...NO].includes(word)) throw new BadValue(`must be true or false, not "${value}".`)
    return YES.includes(word)
  },
)

export function integer(minimum: number, maximum: number) {
  const expected = `a whole number from ${minimum} to ${maximum}`
  return scalar(
    expected,
    { type: ['integer', 'string'], minimum, maximum, pattern: pattern('\\d+(\\.0+)?') },
    (value) => {
      const number = /^\s*\d+(\.0+)?\s*$/.test(value) ? Number(value) : NaN
      if (!(number >= minimum && number <= maximum)) throw new BadValue(`must be ${expected}, not "${value}".`)
      return number
    },
  )
}

export const port = integer(1, 65_535)

export function oneOf<const T extends string>(choices: readonly T[]) {
  const expected = `one of ${choices.join(', ')}`
  const spellings = choices.map((choice) => anyCase(choice.toLowerCase())).join('|')
  return scalar(
    expected,
    { anyOf: [{ enum: [...choices] }, { type: 'string', pattern: pattern(spellings) }] },
    (value) => {
      const choice = choices.find((candidate) => candidate.toLowerCase() === value.trim().toLowerCase())
      if (!choice) throw new BadValue(`must be ${expected}, not "${value}".${suggest(value, choices)}`)
      return choice
    },
  )
}

export function list<T extends z.ZodType>(item: T, { min = 0, max = 500 } = {}) {
  return z
    .array(item, { error: 'must be a list: write [a, b], or one "- item" on each line.' })
    .min(min, { error: `needs at least ${min} item.` })
    .max(max, { error: `has more than the limit of ${max} items.` })
}

/** A list, or its only item. */
export const oneOrMore = <T extends z.ZodType>(item: T, limits: Parameters<typeof list>[1] = { min: 1 }) =>
  z
    .preprocess((value) => (Array.isArray(value) ? (value as unknown[]) : [value]), list(item, limits))
    .meta({ type: ['array', 'string', 'number', 'boolean'] })

export const map = <T extends z.ZodType>(value: T) =>
  z.record(z.string(), value, { error: 'must be a map of "name: value" pairs.' })

/** A map with these keys and no others. For an unknown key the issue's message lists the known ones. */
export function keys<T extends z.ZodRawShape>(shape: T) {
  const known = Object.keys(shape).join(', ')
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code === 'unrecognized_keys') return known
      return `${issue.input === undefined ? 'is required:' : 'must be'} a map with the keys ${known}.`
    },
  })
}

/** One of several maps, told apart by `type`. Unlike a union, it reports the mistakes of that type alone. */
export function tagged<T>(
  variants: Map<string, z.ZodType<T>>,
  unknownType: (type: string) => string = (type) => suggest(type, [...variants.keys()]),
) {
  const types = `The types are ${[...variants.keys()].join(', ')}.`
  const typeOf = (input: unknown) =>
    isRecord(input) && typeof input.type === 'string' ? input.type.trim().toLowerCase() : undefined
  const schema = z.unknown().transform((input, context): T => {
    const type = typeOf(input)
    const parsed = variants.get(type ?? '')?.safeParse(input)
    if (parsed?.success) return parsed.data
    if (parsed) context.issues.push(...(parsed.error.issues as z.core.$ZodRawIssue[]))
    else if (type === undefined) context.issues.push({ code: 'custom', input, message: `needs a \`type\`. ${types}` })
    else
      context.issues.push({
        code: 'custom',
        input,
        path: ['type'],
        message: `"${type}" is not a type.${unknownType(type) || ` ${types}`}`,
      })
    return z.NEVER
  })
  return choosing(schema, (input) => variants.get(typeOf(input) ?? ''))
}

export interface Endpoint {
  host: string
  port: number
}

export function parseEndpoint(value: string): Endpoint {
  const match = /^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(value.trim())
  const number = Number(match?.[3])
  if (!match || number < 1 || number > 65_535) {
    throw new BadValue(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${value.replace(/.*@/, '')}".`)
  }
  return { host: match[1] ?? match[2] ?? '', port: number }
}

export const endpoint = holding('host', textAs('host:port', parseEndpoint))

/** A Unix socket has its path as `host`, and no port. The name of an abstract one starts with `@`. */
export const isUnixSocket = ({ host, port }: Endpoint) => port === 0 && /^[/@]/.test(host)

export const formatEndpoint = ({ host, port }: Endpoint) =>
  isUnixSocket({ host, port }) ? host : `${host.includes(':') ? `[${host}]` : host}:${port}`

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Prefixes a number that is kept as text since a double would lose digits. No text from a file may hold a NUL. */
export const LONG_NUMBER = '\0'

export const toJson = (value: unknown) => JSON.stringify(value).replace(/"\\u0000([-\d.e+]+)"/gi, '$1')
