// `matrix`: one document for each combination of its values.
import { isRecord, suggest } from '../schema/fields.js'
import type { Path, Source } from './document.js'
import { refusal } from './extends.js'

export const MOST_EXPERIMENTS = 500

type Value = string | number | boolean
type Combination = Record<string, Value>

const REFERENCE = /(?<!\$)\$\{\s*matrix\.([^}]*?)\s*\}/g
const EXAMPLE = 'Write it like `matrix: { dependency: [redis, db] }`.'

const isValue = (value: unknown): value is Value => ['string', 'number', 'boolean'].includes(typeof value)

/** A variable stands in a name as its own name, since its value may be a secret. */
const labelOf = (value: Value) => String(value).replace(/\$\{(\w*)[^}]*\}/g, '$1')

function combinationsOf(source: Source, matrix: unknown): Combination[] {
  const lists = Object.entries(isRecord(matrix) ? matrix : {})
  if (lists.length === 0) throw refusal(source, ['matrix'], 'matrix is empty, or is not a map of lists.', EXAMPLE)
  const checked = lists.map(([key, values]) => {
    const refuse = (why: string, hint = EXAMPLE) => refusal(source, ['matrix', key], `matrix.${key} ${why}`, hint)
    if (['include', 'exclude'].includes(key) && Array.isArray(values) && values.some(isRecord))
      throw refuse('is not supported.', 'Write a file for each group of combinations.')
    if (!Array.isArray(values) || !values.every(isValue)) throw refuse('must be a list of plain values.')
    if (values.length === 0) throw refuse('is empty, so nothing would run.')
    const twice = values.find((value, index) => values.indexOf(value) !== index)
    if (twice !== undefined) throw refuse(`has ${twice} twice.`, 'Remove one of the two.')
    return values.map((value) => ({ [key]: value }))
  })
  const count = checked.reduce((product, { length }) => product * length, 1)
  if (count > MOST_EXPERIMENTS) {
    const message = `matrix has ${count} combinations, more than the limit of ${MOST_EXPERIMENTS} experiments.`
    throw refusal(source, ['matrix'], message, 'Use fewer values, or a range for a strength.')
  }
  return checked.reduce<Combination[]>(
    (all, choices) => all.flatMap((some) => choices.map((one) => ({ ...some, ...one }))),
    [{}],
  )
}

/** `used` gets the keys that were put in. A value that is only a reference keeps its type. */
function fill(value: unknown, path: Path, source: Source, combination: Combination, used: Set<string>): unknown {
  const inner = (item: unknown, key: PropertyKey) => fill(item, [...path, key], source, combination, used)
  if (Array.isArray(value)) return value.map(inner)
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)]))
  if (typeof value !== 'string') return value
  const valueOf = (key = '') => {
    used.add(key)
    if (Object.hasOwn(combination, key)) return combination[key]
    const hint = `List its values, as in \`matrix: { ${key}: [a, b] }\`.${suggest(key, Object.keys(combination))}`
    throw refusal(source, path, `\${matrix.${key}} is not in the matrix.`, hint)
  }
  const [first] = value.matchAll(REFERENCE)
  return first?.[0] === value ? valueOf(first[1]) : value.replace(REFERENCE, (_, key: string) => String(valueOf(key)))
}

export function spread(source: Source): Source[] {
  if (!isRecord(source.value)) return [source]
  const { matrix, name, ...rest } = source.value
  if (!('matrix' in source.value)) return [{ ...source, value: fill(source.value, [], source, {}, new Set()) }]
  return combinationsOf(source, matrix).map((combination) => {
    const named = new Set<string>()
    const used = new Set<string>()
    const own = fill(name, ['name'], source, combination, named)
    const filled = fill(rest, [], source, combination, used) as object
    const idle = Object.keys(combination).find((key) => !used.has(key))
    if (idle !== undefined) {
      const hint = `Write \${matrix.${idle}}, with single braces, where its value goes, or remove it.`
      throw refusal(source, ['matrix', idle], `matrix.${idle} changes nothing in the experiment.`, hint)
    }
    const unnamed = Object.entries(combination).flatMap(([key, value]) => (named.has(key) ? [] : labelOf(value)))
    const suffix = unnamed.length > 0 ? ` (${unnamed.join(', ')})` : ''
    const family = source.family ?? `${source.file}:${source.line}`
    return { ...source, family, suffix, value: { name: isValue(own) ? `${own}${suffix}` : own, ...filled } }
  })
}
