// One value of a file: what of it is secret, and how it stands in the audit record.
import type { Secrets } from '../runtime/secrets.js'
import { isPublicHeader, MASK } from '../runtime/secrets.js'
import { LONG_NUMBER } from '../schema/fields.js'
import type { Holds } from '../schema/holds.js'

/** Text as it was typed, or the value of the variable `name`. */
export interface Piece {
  text: string
  name?: string
}

const SCHEME = /^(Bearer|Basic|Token) $/i

const joined = (pieces: Piece[]) => pieces.map(({ text }) => text).join('')

function reference({ name }: Piece, secrets: Secrets): string {
  secrets.spare(`\${${name}}`)
  return `\${${name}}`
}

/** Nothing that was typed into it is shown either. */
function concealSecret(pieces: Piece[], header: string | undefined, secrets: Secrets): string {
  if (header !== undefined) secrets.addHeader(header, joined(pieces))
  else {
    secrets.add(joined(pieces))
    secrets.addUrl(joined(pieces), { whole: true })
  }
  const show = (piece: Piece) => {
    if (!piece.name) return piece.text === '' || SCHEME.test(piece.text) ? piece.text : MASK
    if (!isPublicHeader(header ?? '')) secrets.addSent(piece.text)
    return reference(piece, secrets)
  }
  return pieces.map(show).join('')
}

function concealPayload(pieces: Piece[], secrets: Secrets): string {
  for (const { name, text } of pieces) if (name) secrets.addSent(text)
  return pieces.map((piece) => (piece.name ? reference(piece, secrets) : piece.text.replace(LONG_NUMBER, ''))).join('')
}

/** The login, even one with a slash that should have been encoded, and each value of the query. */
function privateParts(url: string): [start: number, end: number][] {
  const login = /^(\s*\w+:\/\/)([^?#]*)@/.exec(url)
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
    for (const [start, end] of touched) secrets.addSent(url.slice(Math.max(start, from), Math.min(end, to)))
    return touched.length > 0 ? reference(piece, secrets) : piece.text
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

/** Teaches `secrets` what the value holds, and gives it as it may be shown. In a map of secrets, `header` is its key. */
export function conceal(
  pieces: Piece[],
  holds: Holds | undefined,
  header: string | undefined,
  secrets: Secrets,
): string {
  secrets.addUrl(joined(pieces))
  learnJoined(pieces, secrets)
  switch (holds) {
    case 'secret':
      return concealSecret(pieces, header, secrets)
    case 'payload':
      return concealPayload(pieces, secrets)
    case 'host':
      return concealAddress(pieces, secrets)
    case 'file':
    case 'shell':
    case undefined:
      return joined(pieces)
  }
}
