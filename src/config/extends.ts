// `extends`: a document on top of its base. Maps merge, and lists are replaced.
import { existsSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, resolve } from 'node:path'
import { InvalidInput } from '../model/errors.js'
import { isRecord } from '../schema/fields.js'
import { parseSources, type Path, type Source } from './document.js'
import { experimentShape } from './experiment-schema.js'
import { isPreset } from './presets.js'
import { decode, displayPath, readBytes } from './text.js'

const WAYS_TO_BREAK = ['faults', 'type', 'scan']

export const refusal = (source: Source, path: Path, message: string, hint: string) =>
  new InvalidInput([{ ...source.locate(path), message, hint, kind: 'user_fixable' }])

export const hasFaults = ({ value }: Source) => isRecord(value) && WAYS_TO_BREAK.some((key) => key in value)

/** A policy extends a preset, and an experiment a file. */
export const extendsFile = ({ value }: Source) =>
  isRecord(value) &&
  'extends' in value &&
  !(typeof value.extends === 'string' && isPreset(value.extends.trim().toLowerCase()))

function merge(base: unknown, own: unknown): unknown {
  if (!isRecord(base) || !isRecord(own)) return own
  const merged = Object.entries(own).map(
    ([key, value]) => [key, Object.hasOwn(base, key) ? merge(base[key], value) : value] as const,
  )
  return { ...base, ...Object.fromEntries(merged) }
}

/** Whether what stands at that path was written in the base. */
function isInherited(base: unknown, own: unknown, [key, ...rest]: Path): boolean {
  if (typeof key !== 'string' || !isRecord(base) || !isRecord(own) || !Object.hasOwn(base, key)) return false
  return !Object.hasOwn(own, key) || isInherited(base[key], own[key], rest)
}

/** Reads each base once. */
export class Bases {
  private readonly read = new Map<string, Source>()

  constructor(private readonly place: { cwd: string; root: string }) {}

  /** Whether some document has extended that file. */
  has(file: string): boolean {
    const path = resolve(this.place.cwd, file)
    return existsSync(path) && this.read.has(realpathSync(path))
  }

  /** `below` are the files that extend this one. */
  resolve(source: Source, below: string[] = []): Source {
    const { value } = source
    if (!isRecord(value) || !('extends' in value)) return source
    const chain = [...below, source.file]
    const base = this.resolve(this.baseOf(source, value.extends, chain), chain)
    // A name is each experiment's own, as is its known failure. A second way to give faults replaces the first.
    const personal = isRecord(base.value) && 'name' in base.value ? ['name', 'known_failure'] : []
    const dropped = [...personal, ...(hasFaults(source) ? WAYS_TO_BREAK.filter((key) => !(key in value)) : [])]
    const without = (from: unknown, keys: string[]) =>
      Object.fromEntries(Object.entries(from ?? {}).filter(([key]) => !keys.includes(key)))
    const inherited = without(base.value, dropped)
    const own = without(value, ['extends'])
    return {
      ...source,
      family: base.family ?? base.file,
      value: merge(inherited, own),
      locate: (path) => (isInherited(inherited, own, path) ? base : source).locate(path),
    }
  }

  private baseOf(source: Source, given: unknown, chain: string[]): Source {
    const { cwd, root } = this.place
    const refuse = (message: string, hint: string) => refusal(source, ['extends'], `extends ${message}`, hint)
    if (source.file === 'inline') throw refuse('cannot be used in text that is no file.', "Give the base's keys here.")
    if (typeof given !== 'string') throw refuse('must be the path of one file.', 'Write it like `extends: base.yml`.')
    const wanted = resolve(cwd, dirname(source.file), given.trim())
    const path = existsSync(wanted) ? realpathSync(wanted) : wanted
    if (isAbsolute(displayPath(realpathSync(root), path)))
      throw refuse(`names ${given}, which is outside the repository.`, 'Keep the base beside the experiments.')
    const file = displayPath(realpathSync(cwd), path)
    if (chain.some((one) => realpathSync(resolve(cwd, one)) === path))
      throw refuse(`goes round in a cycle: ${[...chain, file].join(' → ')}.`, 'Let one of them extend nothing.')
    const known = this.read.get(path)
    if (known) return known
    const bytes = readBytes(path, file)
    if (!bytes)
      throw refuse(`names ${given}, and there is no file ${file}.`, 'The path starts from the folder of this file.')
    const [base, second] = parseSources(decode(bytes, file), file)
    const keys = base && isRecord(base.value) ? Object.keys(base.value) : []
    if (!base || second || !keys.some((key) => key === 'type' || Object.hasOwn(experimentShape, key)))
      throw refuse(
        `names ${given}, which is no base.`,
        'A base is one document, with some of the keys of an experiment.',
      )
    this.read.set(path, base)
    return base
  }
}
