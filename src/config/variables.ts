// Expands a file's variables, and finds what in it must not be written down.
import type * as z from 'zod'
import type { Variables } from '../model/environment.js'
import { fieldHolds } from '../runtime/secret-names.js'
import { isRandom } from '../runtime/secret-values.js'
import type { Secrets } from '../runtime/secrets.js'
import { isRecord } from '../schema/fields.js'
import { heldIn, type Holds } from '../schema/holds.js'
import { conceal, type Piece } from './concealment.js'
import type { Path } from './document.js'
import type { Mistakes } from './mistakes.js'

const REFERENCE = /\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi
// Empty, these mean "none". For any other key the default could be a stronger fault or a looser limit than was meant.
const MAY_BE_EMPTY = [
  'description',
  'tags',
  'target',
  'service',
  'justification',
  'data_classification',
  'headers',
  'expect',
  'body',
  'probes',
  'checks',
  'background',
  'setup',
  'teardown',
  'dependencies',
  'success_criteria',
  'stop_conditions',
  'recovered_when',
  'slo_guardrails',
  'protected_services',
  'global',
  'environment_detection',
  'cloud_providers',
  'experiment_safety',
  'service_discovery',
  'audit',
  'enterprise_controls',
  'namespace_patterns',
  'protected_service_tags',
  'ignore',
  'optional',
  'known',
]

export interface Expanding {
  env: Variables
  secrets: Secrets
  /** Why the file gets no variables, if it gets none. */
  withheld?: string
}

interface Context extends Expanding {
  mistakes: Mistakes
  holdsAt: (path: Path) => Holds | undefined
}

export interface Expanded {
  value: unknown
  /** The same for the record: a variable that may hold a secret stays `${NAME}`. */
  shown: unknown
}

function valueOf(name: string, fallback: string | undefined, path: Path, { env, withheld, mistakes }: Context): string {
  const found = Object.hasOwn(env, name) ? env[name] : undefined
  const text = fallback === undefined ? found : found || fallback
  if (text === undefined && /^(uuid|n)$/.test(name) && path[0] === 'probes') {
    mistakes.add(
      path,
      `needs the variable ${name}, which is not set. For a new value each time, use a probe of type flow, and write {{${name}}}.`,
    )
  } else if (text === undefined && path[0] !== 'notifications') {
    // A notification without its variable is only a warning, given when it is due.
    const remedy = withheld ? `${withheld}. Give a default` : 'which is not set. Set it, or give a default'
    mistakes.add(path, `needs the variable ${name}, ${remedy}: \${${name}:-value}.`)
  }
  return text ?? ''
}

function piecesOf(text: string, path: Path, context: Context): Piece[] {
  const pieces: Piece[] = []
  let done = 0
  for (const { 0: whole, 1: escaped, 2: name, 3: fallback, index } of text.matchAll(REFERENCE)) {
    pieces.push({ text: text.slice(done, index) })
    done = index + whole.length
    if (name) pieces.push({ text: valueOf(name, fallback, path, context), name })
    else pieces.push({ text: escaped ?? whole })
    if (name ?? escaped) continue
    const advice = 'Pass it in `env:`, and write ${NAME} here.'
    context.mistakes.add(path, `holds a workflow expression, which works only in workflow files. ${advice}`)
  }
  return [...pieces, { text: text.slice(done) }]
}

function expandMap(map: Record<string, unknown>, path: Path, context: Context, within?: Holds): Expanded {
  const entries = Object.entries(map).flatMap(([key, item]): [string, Expanded][] => {
    const inner = [...path, key]
    if (item !== null || within === 'payload') return [[key, walk(item, inner, context, within)]]
    if (key === 'kubernetes' || (key === 'scan' && path.length === 0)) return [[key, { value: {}, shown: {} }]]
    const harmless = MAY_BE_EMPTY.includes(key) || inner[0] === 'notifications' || path.includes('manifest')
    if (!harmless) context.mistakes.add(inner, 'is empty. Give it a value, or remove the key.')
    return []
  })
  const side = (which: keyof Expanded) => Object.fromEntries(entries.map(([key, item]) => [key, item[which]]))
  return { value: side('value'), shown: side('shown') }
}

/** A manifest follows somebody else's schema, so there the key's name is all there is to go by. */
function inManifest(key: string): Holds | undefined {
  if (/headers$|^password$/i.test(key)) return 'secret'
  return key === 'body' || key === 'queries' ? 'payload' : undefined
}

function isSecretField(key: string, value: unknown): boolean {
  if (typeof value !== 'string' && typeof value !== 'number') return false
  const holds = fieldHolds(key)
  return holds === 'surely' || (holds === 'perhaps' && isRandom(String(value)))
}

function walk(value: unknown, path: Path, context: Context, within?: Holds): Expanded {
  const key = String(path.at(-1))
  const isPassword = within === 'payload' && isSecretField(key, value)
  const holds =
    context.holdsAt(path) ?? (within === 'file' ? inManifest(key) : undefined) ?? (isPassword ? 'secret' : within)
  const field = within === 'secret' || within === 'payload' ? key : undefined
  if (isRecord(value)) return expandMap(value, path, context, holds)
  if (Array.isArray(value)) {
    const items = value.map((item, index) => walk(item, [...path, index], context, holds))
    return { value: items.map((item) => item.value), shown: items.map((item) => item.shown) }
  }
  if (holds === 'secret' && typeof value === 'number') {
    const shown = conceal([{ text: String(value) }], holds, field, context.secrets)
    return { value, shown: shown === String(value) ? value : shown }
  }
  if (typeof value === 'string' && holds === 'shell') {
    context.secrets.addTyped(value)
    context.secrets.spareWords(value)
  }
  // The shell expands a script's variables itself, and so keeps their values from being read as code.
  if (typeof value !== 'string' || holds === 'shell') return { value, shown: value }
  const pieces = piecesOf(value, path, context)
  return { value: pieces.map(({ text }) => text).join(''), shown: conceal(pieces, holds, field, context.secrets) }
}

/** Expands the variables in each `type` alone. The types must be known first, since they say which keys hold secrets. */
export function withTypes(value: unknown, env: Variables): unknown {
  if (Array.isArray(value)) return value.map((item) => withTypes(item, env))
  if (!isRecord(value)) return value
  const plain = (text: string) =>
    text.replace(REFERENCE, (whole, _, name?: string, fallback?: string) => (name && env[name]) || fallback || whole)
  const typed = ([key, item]: [string, unknown]) =>
    key === 'type' && typeof item === 'string' ? [key, plain(item)] : [key, withTypes(item, env)]
  return Object.fromEntries(Object.entries(value).map(typed))
}

/**
 * Expands `${NAME}` and `${NAME:-default}` in every value, drops the keys that were left empty, and teaches `secrets`
 * what it finds. `schemas` are the ways to read the value; `at` is its place, if it is part of another document.
 */
export function expand(value: unknown, schemas: z.ZodType[], how: Expanding, mistakes: Mistakes, at: Path = []) {
  const typed = withTypes(value, how.env)
  const held = schemas.flatMap((schema) => heldIn(schema, typed, at))
  const declared = new Map(held.map(({ path, holds }) => [JSON.stringify(path), holds]))
  const holdsAt = (path: Path) => declared.get(JSON.stringify(path))
  return walk(value, at, { ...how, mistakes, holdsAt })
}
