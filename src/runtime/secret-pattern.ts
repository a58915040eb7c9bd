// A secret comes back from programs in many spellings: escaped in JSON or a dump, encoded in a URL or HTML, re-cased.

// A longer pattern is too large for the regular expression engine.
const PIECE = 500
// A short word or number is hidden only where it stands alone, or "admin" would shred "administrator".
const COMMON = /^([a-z]{1,8}|\d{1,8})$/i
const START = String.raw`(?:(?<![\p{L}\p{N}])|(?<=%[\da-f]{2}|\\[nrt]))`
const END = String.raw`(?![\p{L}\p{N}])`

const ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't' }

export interface SecretPattern {
  regex: RegExp
  /** Lower-case substrings, one of which is in every match. Checking for them first is much faster than the regex. */
  clues: string[]
}

/** The longest run of letters and digits. Escaping never changes those, so every spelling of the secret contains it. */
const clueTo = (text: string) =>
  (text.match(/[a-z\d]+/gi) ?? []).reduce((best, run) => (run.length > best.length ? run : best), '').toLowerCase()

const hex = (number: number, digits: number) => number.toString(16).padStart(digits, '0')

function spellings(character: string): string {
  if (/[a-z\d]/i.test(character)) return character
  const slashes = String.raw`\\{1,4}`
  const units = character.split('').map((unit) => `${slashes}u${hex(unit.charCodeAt(0), 4)}`)
  const forms = [
    String.raw`\\{0,3}\u{${hex(character.codePointAt(0) ?? 0, 1)}}`,
    [...Buffer.from(character)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
    units.join(''),
    String.raw`&#?\w{2,8};`,
    ...(character in ESCAPES ? [slashes + ESCAPES[character]] : []),
    // A form sends a space as a plus, and a server reads a plus as a space.
    ...(character === ' ' || character === '+' ? ['[ +]'] : []),
    ...(character === "'" ? [String.raw`'\\''`] : []),
  ]
  return `(?:${forms.join('|')})`
}

export function patternsFor(secret: string): SecretPattern[] {
  if (COMMON.test(secret)) return [{ regex: new RegExp(START + secret + END, 'giu'), clues: [clueTo(secret)] }]
  const characters = [...secret]
  const patterns: SecretPattern[] = []
  for (let at = 0; at < characters.length; at += PIECE) {
    // The last piece overlaps the one before, so that no piece is short enough to match by chance.
    const piece = characters.slice(Math.max(0, Math.min(at, characters.length - PIECE)), at + PIECE)
    patterns.push({ regex: new RegExp(piece.map(spellings).join(''), 'giu'), clues: [clueTo(piece.join(''))] })
  }
  return patterns
}

/** Matches the secret as hex, or inside base64 text, where it has three spellings depending on its byte offset. */
export function encodedPattern(secret: string): SecretPattern {
  const bytes = Buffer.from(secret).subarray(0, PIECE)
  const parts = [0, 1, 2].map((offset) => {
    const all = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64')
    // The characters at each edge also hold bits of what stands beside the secret.
    return all.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3))
  })
  const spelled = parts.map((part) => part.replace(/[+/]/g, (sign) => (sign === '+' ? '(?:[+-]|%2B)' : '(?:[/_]|%2F)')))
  const digits = bytes.toString('hex')
  return {
    regex: new RegExp(`(?:${spelled.join('|')})[\\w+/-]*={0,2}|${digits}|${digits.toUpperCase()}`, 'g'),
    clues: [...parts, digits].map(clueTo),
  }
}
