// A .env file has no one grammar. Each value is read in every way that a service may come to have it.
import { parseEnv } from 'node:util'

const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(.*)$/gm
const SHELL_WORD = /^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])*/
const SHELL_PART = /'([^']*)'|"((?:\\.|[^"\\])*)"|((?:\\.|[^'"\\])+)/g

type Known = Map<string, string>

/** With its variables filled in. `escaped` matches a character that stands for itself. */
const expanded = (text: string, escaped: RegExp, known: Known) =>
  text.replace(
    new RegExp(`${escaped.source}|\\$\\{(\\w+)(?::?-([^}]*))?\\}|\\$([a-z_]\\w*)`, 'gi'),
    (_, literal?: string, braced?: string, fallback?: string, bare?: string) =>
      literal ?? known.get(braced ?? bare ?? '') ?? fallback ?? '',
  )

/** A # is a comment only at the start of a word, and parts in quotes are joined. */
const asShell = (raw: string, known: Known) =>
  (SHELL_WORD.exec(raw)?.[0] ?? '').replace(
    SHELL_PART,
    (_, single?: string, double?: string, bare?: string) =>
      single ?? (double === undefined ? expanded(bare ?? '', /\\(.)/, known) : expanded(double, /\\([$`"\\])/, known)),
  )

/** A # is a comment only after a space, and $$ is a dollar. */
function asCompose(raw: string, known: Known): string {
  const [, single, double] = /^'((?:\\'|[^'])*)'|^"((?:\\.|[^"\\])*)"/.exec(raw) ?? []
  if (single !== undefined) return single.replaceAll("\\'", "'")
  return expanded(
    double ?? raw.replace(/\s#.*/, ''),
    double === undefined ? /\$(\$)/ : /(?:\\|\$(?=\$))([$"\\])/,
    known,
  )
}

/** Each name with each of its readings: by dotenv, a shell, Compose, and `docker run --env-file`, which takes all. */
export function readingsOf(file: string): [name: string, value: string][] {
  const text = file.replace(/^\uFEFF/, '').replace(/\r\n/g, '\n')
  const readings = Object.entries(parseEnv(text)).map(([name, value = '']): [string, string] => [name, value])
  const known: Known = new Map()
  for (const [, name = '', raw = ''] of text.matchAll(ASSIGNMENT)) {
    const shell = asShell(raw, known)
    // A quote that stays open begins a value of several lines, which dotenv has read.
    const whole = /^["'`]/.test(raw) ? [] : [raw.replace(/\s#.*/, '')]
    for (const value of [shell, asCompose(raw, known), ...whole]) readings.push([name, value.trim()])
    known.set(name, shell.slice(0, 4096))
  }
  return readings
}
