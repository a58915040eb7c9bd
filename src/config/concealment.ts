// One value of a file: what of it is secret, and how it stands in the audit record.
import { isPublicHeader, isSecretName, isUserName } from '../runtime/secret-names.js'
import { isTemplate, MASK } from '../runtime/secret-values.js'
import type { Secrets } from '../runtime/secrets.js'
import { LONG_NUMBER } from '../schema/fields.js'
import type { Holds } from '../schema/holds.js'

/** Text as it was typed, or the value of the variable `name`. */
export interface Piece {
  text: string
  name?: string
}

const SCHEME = /^(Bearer|Basic|Token) /i
// Beside a variable or a template, a word that is neither a scheme nor the name of a cookie may be a part of the secret.
const TYPED_PART = /\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi

const joined = (pieces: Piece[]) => pieces.map(({ text }) => text).join('')

function reference({ name }: Piece, secrets: Secrets): string {
  secrets.spare(`\${${name}}`)
  return `\${${name}}`
}

/** A variable that holds a secret, by its name or its looks, stays a reference wherever it stands. */
const unlessSecret = (piece: Piece, secrets: Secrets) =>
  piece.name && secrets.hide(piece.text) !== piece.text ? reference(piece, secrets) : piece.text

function concealWebhook(pieces: Piece[], secrets: Secrets): string {
  secrets.add(joined(pieces))
  secrets.addUrl(joined(pieces), { whole: true })
  for (const { name, text } of pieces) if (name) secrets.addSent(text)
  return pieces.map((piece) => (piece.name ? reference(piece, secrets) : piece.text && MASK)).join('')
}

/** A secret that the user's shell filled in from a variable can be given by that variable again. */
function heldByVariable(value: string, secrets: Secrets): string | undefined {
  const starts = ['', SCHEME.exec(value)?.[0], /^[\w.-]+=/.exec(value)?.[0]].flatMap((start) => start ?? [])
  return starts.flatMap((start) => {
    const name = secrets.variableOf(value.slice(start.length))
    return name ? start + reference({ text: '', name }, secrets) : []
  })[0]
}

/** A header, or a field of a body that is named like a secret. What was typed is shown only if it is no secret. */
function concealField(pieces: Piece[], key: string, secrets: Secrets): string {
  const value = joined(pieces)
  const isUser = pieces.every(({ name, text }) => (name ? isUserName(name) : text === '')) && !isSecretName(key)
  const isSecret = !isUser && secrets.addHeader(key, value)
  const isMixed = pieces.length > 1 || isTemplate(value)
  const show = (piece: Piece) => {
    if (piece.name) {
      if (!isPublicHeader(key) && !isUserName(piece.name)) secrets.addSent(piece.text)
      return reference(piece, secrets)
    }
    if (!isSecret || piece.text === '') return piece.text
    if (!isMixed) return heldByVariable(value, secrets) ?? (SCHEME.exec(value)?.[0] ?? '') + MASK
    if (!isSecretName(key)) return piece.text
    return piece.text.replace(TYPED_PART, (whole, secret?: string) => (secret ? MASK : whole))
  }
  return pieces.map(show).join('')
}

function concealPayload(pieces: Piece[], key: string, secrets: Secrets): string {
  for (const { name, text } of pieces) if (name && !isUserName(name) && !isUserName(key)) secrets.addSent(text)
  secrets.addTyped(joined(pieces))
  return pieces.map((piece) => (piece.name ? reference(piece, secrets) : piece.text.replace(LONG_NUMBER, ''))).join('')
}

/** The password, even one with a slash that should have been encoded, and each value of the query. */
function privateParts(url: string): [start: number, end: number][] {
  const login = /^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(url)
  const start = login?.[1]?.length ?? 0
  const query = url.indexOf('?')
  const values = query < 0 ? [] : [...url.slice(query).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)]
  return [
    ...(login ? [[start, login[0].length - 1] as [number, number]] : []),
    ...values.map(({ index, 0: pair, 1: name = '' }): [number, number] => [
      query + index + name.length,
      query + index + pair.length,
    ]),
  ]
}

function concealAddress(pieces: Piece[], secrets: Secrets): string {
  const url = joined(pieces)
  const parts = privateParts(url)
  let at = 0
  const show = (piece: Piece) => {
    const from = at
    const to = at + piece.text.length
    at = to
    const touched = piece.name ? parts.filter(([start, end]) => start < to && from < end) : []
    for (const [start, end] of isUserName(piece.name ?? '') ? [] : touched)
      secrets.addSent(url.slice(Math.max(start, from), Math.min(end, to)))
    return touched.length > 0 ? reference(piece, secrets) : unlessSecret(piece, secrets)
  }
  return pieces.map(show).join('')
}

/** A short secret is masked only where it stands alone, so the words that the file joins it into must be known. */
function learnJoined(pieces: Piece[], secrets: Secrets): void {
  for (const [index, { name, text }] of pieces.entries()) {
    if (!name) continue
    const before = /[a-z\d]*$/i.exec(joined(pieces.slice(0, index)).slice(-100))?.[0] ?? ''
    const after = /^[a-z\d]*/i.exec(joined(pieces.slice(index + 1)))?.[0] ?? ''
    if (before || after) secrets.addJoined(text, before + text + after)
  }
}

/** Teaches `secrets` what the value holds, and gives it as it may be shown. In a map of headers or a body, it has a `key`. */
export function conceal(pieces: Piece[], holds: Holds | undefined, key: string | undefined, secrets: Secrets): string {
  secrets.addUrl(joined(pieces))
  learnJoined(pieces, secrets)
  switch (holds) {
    case 'secret':
      return key === undefined ? concealWebhook(pieces, secrets) : concealField(pieces, key, secrets)
    case 'payload':
      return concealPayload(pieces, key ?? '', secrets)
    case 'host':
      return concealAddress(pieces, secrets)
    case 'file':
    case 'shell':
    case undefined:
      return pieces.map((piece) => unlessSecret(piece, secrets)).join('')
  }
}
