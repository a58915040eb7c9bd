import { stripVTControlCharacters } from 'node:util'

/** Drops terminal sequences, and characters that are invisible, reorder text or are illegal in XML. */
export const printable = (text: string) =>
  stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\uFFFE\uFFFF]/gu, '')

export const oneLine = (text: string) => printable(text).replace(/\s+/g, ' ').trim()
