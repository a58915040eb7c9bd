// Text with {{names}} in it. A value is escaped for where it lands, so that it stays one value.
import { isRecord, toJson } from '../../schema/fields.js'
import { fitsInHeader } from '../../schema/http.js'
import { asText } from '../http/json.js'
import { looksLikeJson } from '../http/request.js'

export type Values = Record<string, unknown>
export type Fill = (values: Values) => string
type Escape = (value: unknown, before: string) => string

const NAME = /\{\{\s*([^{}]*?)\s*\}\}/g
const ALONE = /^\{\{\s*(\w+)\s*\}\}$/

/** A value that cannot go where it is wanted. */
export class Unsendable extends Error {}

export const namesIn = (text = '') => [...text.matchAll(NAME)].map(([, name = '']) => name)

/** The name, if the text is nothing else. */
export const aloneIn = (text: string) => ALONE.exec(text)?.[1]

function template(text: string, escape: Escape): Fill {
  const parts = text.split(NAME)
  if (parts.length === 1) return () => text
  const before = parts.map((_, index) => parts.filter((_, earlier) => earlier < index && earlier % 2 === 0).join(''))
  return (values) =>
    parts.reduce((all, part, index) => all + (index % 2 ? escape(values[part], before[index] ?? '') : part), '')
}

const encoded = (value: unknown) =>
  encodeURIComponent(Buffer.from(asText(value)).toString()).replace(/^\.\.?$/, (dots) => '%2E'.repeat(dots.length))

const plainTemplate = (text: string) => template(text, asText)

export const urlTemplate = (text: string) => template(text, encoded)

export const headerTemplate = (text: string) =>
  template(text, (value) => {
    if (!fitsInHeader(asText(value))) throw new Unsendable('a captured value cannot go in a header')
    return asText(value)
  })

const inJson: Escape = (value, before) => {
  const inString = (before.replace(/\\./g, '').match(/"/g)?.length ?? 0) % 2 === 1
  return inString ? JSON.stringify(asText(value)).slice(1, -1) : toJson(value)
}

const inXml = (value: unknown) => asText(value).replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

export function bodyTemplate(text: string, type = ''): Fill {
  if (type.includes('x-www-form-urlencoded')) return template(text, encoded)
  if (type.includes('json') || looksLikeJson(text)) return template(text, inJson)
  return template(text, type.includes('xml') || text.trimStart().startsWith('<') ? inXml : asText)
}

/** For a body that is a map: a value that is only a name loses its quotes, so that a captured number stays one. */
export const keepingTypes = (json: string) => json.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g, '$1')

/** An expected value with its names filled in. */
export function filled(value: unknown, values: Values): unknown {
  if (Array.isArray(value)) return value.map((item) => filled(item, values))
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, filled(item, values)]))
  if (typeof value !== 'string') return value
  const name = aloneIn(value)
  return name === undefined ? plainTemplate(value)(values) : values[name]
}
