// The parts of an answer, for comparing it with others. Their values never leave this process.
import type { Fields } from '../../model/probe.js'
import { isRecord } from '../../schema/fields.js'
import { parseJson } from './json.js'

/** A longer answer is compared only by its size. */
export const LONGEST_COMPARED = 256 * 1024
const MOST = { fields: 300, items: 3, key: 40 }

const stepTo = (key: string) => (/^[a-z_][\w-]*$/i.test(key) && key.length <= MOST.key ? `.${key}` : undefined)

/** A list or a map stands for itself, so that its parts can differ. The nearest to the root come first. */
function fieldsOfJson(root: unknown): Fields {
  const fields: Fields = new Map()
  const queue: [string, unknown][] = [['$', root]]
  for (const [path, value] of queue) {
    if (fields.size === MOST.fields) return fields.set('more', '')
    if (Array.isArray(value)) {
      fields.set(path, value.length > 0 ? '[…]' : '[]')
      queue.push(...value.slice(0, MOST.items).map((item, index): [string, unknown] => [`${path}[${index}]`, item]))
    } else if (isRecord(value)) {
      const entries = Object.entries(value).slice(0, MOST.fields)
      fields.set(path, entries.length > 0 ? '{…}' : '{}')
      // A key that is no plain word may be data, such as an address.
      for (const [key, item] of entries) if (stepTo(key)) queue.push([`${path}${stepTo(key)}`, item])
    } else fields.set(path, JSON.stringify(value))
  }
  return fields
}

export function fieldsOf(text: string): Fields {
  const json = parseJson(text)
  if (json !== undefined) return fieldsOfJson(json)
  const [, title] = /<title>([^<]*)/i.exec(text) ?? []
  const fields = new Map([['$', JSON.stringify(text.trim())]])
  return title === undefined ? fields : fields.set('its title', JSON.stringify(title.trim()))
}
