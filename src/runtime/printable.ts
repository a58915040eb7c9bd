import { stripVTControlCharacters } from 'node:util'

/** Drops terminal sequences, and characters that are invisible, reorder text or are illegal in XML. */
export const printable = (text: string) =>
  stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu, '')

export const BINARY = '[binary data]'

/** For a program's output or a response, in which lines of binary data would only be noise. */
export const readable = (text: string) =>
  printable(text).replace(/^(?:(?:[^\n\uFFFD]*\uFFFD){4}.*\n?)+/gm, `${BINARY}\n`)

export const oneLine = (text: string) => printable(text).replace(/\s+/g, ' ').trim()

/** At most `length` characters, the ellipsis included. */
export const clip = (text: string, length: number) => (text.length > length ? `${text.slice(0, length - 1)}…` : text)
