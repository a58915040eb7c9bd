// HTML and XML. Whatever is put into a `markup` template is escaped, unless it is Markup already.
import { printable } from '../runtime/printable.js'

export interface Markup {
  source: string
}

export type Content = Markup | string | number | false | undefined | Content[]

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

function serialize(content: Content): string {
  if (content === undefined || content === false) return ''
  if (Array.isArray(content)) return content.map(serialize).join('')
  if (typeof content === 'object') return content.source
  return printable(String(content)).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '')
}

export const markup = (parts: TemplateStringsArray, ...values: Content[]): Markup => ({
  source: parts.map((part, index) => part + serialize(values[index])).join(''),
})
