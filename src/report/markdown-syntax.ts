// GitHub's Markdown, in which users' text stays text.
import { clip, oneLine, printable } from '../runtime/printable.js'
import { join } from './wording.js'

// GitHub looks for mentions, references, emoji and links after decoding entities; only a zero-width space stops it.
const REFERENCE = /(?<![a-z\d])@(?=[a-z\d])|(?:#|\bGH-)(?=\d)|:(?=\/\/)|\bwww(?=\.)|(?<!\w):(?=[\w+-]+:)/gi
const SYNTAX = /[&<>`*[\]|~\\$\u200B]|(?<![a-z\d])_|_(?![a-z\d])|^[#+=-]|(?<=^\d+)[.)](?= |$)|#$/gi
const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** Entities rather than backslashes, because they also work inside HTML such as a summary element. */
export const escape = (text: string, length = 1000) =>
  oneLine(clip(text, length))
    .replace(REFERENCE, '$&\u200B')
    .replace(SYNTAX, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`)

export function code(text: string): string {
  const shown = oneLine(clip(text, 300))
  return /^[^`|]+$/.test(shown) ? `\`${shown}\`` : `<code>${escape(shown)}</code>`
}

export function codeBlock(text: string, language = 'text'): string {
  const shown = printable(text)
  const longest = (shown.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${shown}\n${fence}`
}

export const folded = (summary: string, body: string) =>
  body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`

export const ICONS = {
  passed: '✅',
  met: '✅',
  failed: '❌',
  missed: '❌',
  inconclusive: '❔',
  error: '🚨',
  aborted: '⏹️',
  invalid: '❗',
  blocked: '⛔',
  planned: '📋',
  known: '📌',
  warning: '⚠️',
  manual: '👀',
}

export const paragraphs = (parts: (string | false | undefined)[]) => join(parts, '\n\n')

export const list = (title: string, lines: string[]) => lines.length > 0 && `**${title}**\n\n${lines.join('\n')}`

export const bullet = (text: string) => `- ${escape(text)}`
