// From paths, folders and globs to the experiments of a suite.
import { statSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { invalid, InvalidInput } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import { isRecord } from '../schema/fields.js'
import type { Problem } from '../model/result.js'
import { parseSources, type Source } from './document.js'
import { readExperiment, type Reading } from './experiment.js'
import { decode, readBytes } from './text.js'

const DEFAULT_FOLDER = '.github/chaos'
const MOST_EXPERIMENTS = 500
const MOST_PROBLEMS = 100

export interface Selection {
  /** Paths, folders or globs. */
  experiments: string[]
  /** Experiments as text, in place of files. */
  inline?: string
  /** Keep those that have any of these. */
  tags?: string[]
  /** Reads each document, for a front whose caller may not do all that a file can. */
  read?: typeof readExperiment
}

export function displayPath(cwd: string, path: string): string {
  const inside = relative(cwd, path)
  return inside.startsWith('..') || isAbsolute(inside) ? path : inside.split(sep).join('/')
}

/** Manifests, policies and schemas may share a folder with experiments. */
const isOther = ({ value }: Source) =>
  isRecord(value) &&
  !('name' in value) &&
  ['apiVersion', 'environment_policies', 'extends', 'properties'].some((key) => key in value)

async function filesOf(pattern: string, cwd: string): Promise<{ path: string; named: boolean }[]> {
  const path = resolve(cwd, pattern)
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats && !stats.isDirectory()) return [{ path, named: true }]
  const { glob } = await import('tinyglobby')
  const options = { absolute: true, expandDirectories: false, ignore: ['**/node_modules/**'] }
  const found = stats
    ? await glob('**/*.{yml,yaml,json}', { ...options, cwd: path, caseSensitiveMatch: false })
    : await glob(pattern, { ...options, cwd, dot: true })
  if (found.length > 0) return found.sort().map((file) => ({ path: resolve(file), named: false }))
  throw invalid(
    `No experiment file matches ${pattern}.`,
    'Check the path, or make a file with `chaos-action template --type cpu --output FILE`.',
  )
}

/** Every selected experiment, or every mistake in all of them. */
export async function loadExperiments(
  { experiments: patterns, inline, tags = [], read: readOne = readExperiment }: Selection,
  reading: Reading,
): Promise<Experiment[]> {
  const problems: Problem[] = []
  async function gather<T>(work: () => T[] | Promise<T[]>): Promise<T[]> {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error
      problems.push(...error.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)))
      return []
    }
  }

  let sources =
    inline === undefined ? [] : await gather(() => parseSources(decode(Buffer.from(inline), 'inline'), 'inline'))
  const read = new Set<string>()
  for (const pattern of patterns.length > 0 || inline !== undefined ? patterns : [DEFAULT_FOLDER]) {
    for (const { path, named } of await gather(() => filesOf(pattern, reading.cwd))) {
      if (read.has(path) || sources.length > MOST_EXPERIMENTS) continue
      read.add(path)
      const file = displayPath(reading.cwd, path)
      const found = await gather(() => parseSources(decode(readBytes(path, file) ?? Buffer.alloc(0), file), file))
      sources = sources.concat(found.filter((source) => named || !isOther(source)))
    }
  }
  if (sources.length > MOST_EXPERIMENTS) {
    throw invalid(`There are more than the limit of ${MOST_EXPERIMENTS} experiments.`, 'Split them over several runs.')
  }

  // An experiment that plainly has none of the tags is not read further: its variables need not be set.
  const wanted = (given: unknown[]) => tags.length === 0 || given.some((tag) => tags.includes(String(tag)))
  const mayBeWanted = ({ value }: Source) => {
    const given = isRecord(value) ? (value.tags ?? []) : undefined
    return !Array.isArray(given) || wanted(given) || given.join().includes('${')
  }
  const experiments: Experiment[] = []
  for (const source of sources.filter(mayBeWanted))
    experiments.push(...(await gather(() => [readOne(source, reading)])))
  if (problems.length > 0) throw new InvalidInput(problems.slice(0, MOST_PROBLEMS))
  const selected = experiments.filter((experiment) => wanted(experiment.tags))
  if (selected.length > 0) return selected
  throw sources.length > 0
    ? invalid(`No experiment has the tag ${tags.join(' or ')}.`, 'Check `tags`.')
    : invalid(
        `There is no experiment in ${[...read].map((path) => displayPath(reading.cwd, path)).join(', ') || 'the text'}.`,
        '`chaos-action template --type cpu` prints one to start from.',
      )
}
