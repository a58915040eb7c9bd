// The parts of an HTTP message, as a file gives them.
import * as z from 'zod'
import { BadValue, map, scalar, text, toJson } from './fields.js'
import { holding } from './holds.js'

export const fitsInHeader = (value: string) => !/[^\t\x20-\x7e\xa0-\xff]/.test(value)

const headerValue = scalar('text', { type: ['string', 'number', 'boolean'] }, (value) => {
  // The value is not repeated, since it may be a secret.
  if (!fitsInHeader(value.trim())) throw new BadValue('holds a character that a header cannot carry.')
  return value.trim()
})

export const headerMap = map(headerValue).refine(
  (given) => Object.keys(given).every((key) => /^[\w!#$%&'*+.^`|~-]+$/.test(key)),
  'has a name that is not a header name.',
)

/** Text, or a map or list that `write` turns into text. */
export const bodyWritten = (write: (value: unknown) => string) =>
  holding(
    'payload',
    z
      .preprocess((value) => (typeof value === 'object' ? write(value) : value), text)
      .meta({ type: ['string', 'number', 'boolean', 'object', 'array'] }),
  )

export const body = bodyWritten(toJson)
