// From paths, folders and globs to the experiments of a suite.
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { invalid, InvalidInput } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { Problem } from '../model/result.js'
import type { Workflow } from '../model/workflow.js'
import { rootOf } from '../runtime/repository.js'
import { isRecord, suggest } from '../schema/fields.js'
import { matchesGlob } from '../schema/glob.js'
import { splitList } from '../schema/lists.js'
import { parseSources, type Source } from './document.js'
import { readExperiment, type Reading } from './experiment.js'
import { experimentShape } from './experiment-schema.js'
import { Bases, extendsFile, hasFaults } from './extends.js'
import { MOST_EXPERIMENTS, spread } from './matrix.js'
import { overridesIn, scanDocument, sourceOf, type ScanFlags, type ScanOverrides } from './scan-flags.js'
import { decode, displayPath, readBytes } from './text.js'

export const DEFAULT_FOLDER = '.github/chaos'
/** What stands for the file of experiments that are given as text. */
export const INLINE = 'inline'
const MOST_PROBLEMS = 100

export interface Selection {
  /** Paths, folders or globs. */
  experiments: string[]
  /** Experiments as text, in place of files. */
  inline?: string
  /** A scan that no file holds. */
  scan?: ScanFlags
  /** Every error of a scan counts as known. */
  accept?: boolean
  /** For every scan. */
  overrides?: ScanOverrides
  /** Keep those that have any of these. */
  tags?: string[]
  /** Keep those with these names, or whose names match these globs. */
  only?: string[]
  /** Reads each document, for a front whose caller may not do all that a file can. */
  read?: typeof readExperiment
}

/** Manifests, policies, schemas and Compose files may share a folder with experiments. The last may have a name. */
const isOther = ({ value }: Source) =>
  isRecord(value) &&
  ('name' in value
    ? isRecord(value.services) && !('faults' in value || 'type' in value)
    : ['apiVersion', 'environment_policies', 'extends', 'properties', 'services'].some((key) => key in value))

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
    'Check the path. To begin with no file, run `chaos-action scan`; `chaos-action template --type cpu` prints one to start from.',
  )
}

function overridden(source: Source, overrides: ScanOverrides): Source {
  const { value } = source
  if (!isRecord(value) || !isRecord(value.scan)) return source
  return { ...source, value: { ...value, scan: { ...value.scan, ...overridesIn(overrides) } } }
}

/** A name may hold a comma or a bracket itself, so it is first taken as a whole. */
const picks = (pattern: string, name: string) =>
  [pattern, ...splitList(pattern)].some((one) => one === name || matchesGlob(one, name))

/** A misspelt name must not leave an experiment out in silence. */
function assertEachPicks(only: string[], names: string[]): void {
  const isMatched = (pattern: string) => names.some((name) => pattern === name || matchesGlob(pattern, name))
  const [idle] = only.flatMap((pattern) =>
    isMatched(pattern) ? [] : splitList(pattern).filter((one) => !isMatched(one)),
  )
  if (idle === undefined) return
  throw invalid(
    `No experiment is called "${idle}".`,
    `\`chaos-action validate\` lists the names.${suggest(idle, names)}`,
  )
}

/** Every selected experiment, or every mistake in all of them. */
export async function loadExperiments(
  {
    overrides = {},
    experiments: patterns,
    inline,
    scan,
    accept,
    tags = [],
    only = [],
    read: readOne = readExperiment,
  }: Selection,
  reading: Reading & { workflow?: Workflow },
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
    inline === undefined ? [] : await gather(() => parseSources(decode(Buffer.from(inline), INLINE), INLINE))
  if (scan)
    sources.push(...(await gather(async () => [sourceOf(await scanDocument(scan, reading.secrets, reading.warn))])))
  const read = new Set<string>()
  for (const pattern of patterns.length > 0 || inline !== undefined || scan ? patterns : [DEFAULT_FOLDER]) {
    for (const { path, named } of await gather(() => filesOf(pattern, reading.cwd))) {
      if (read.has(path) || sources.length > MOST_EXPERIMENTS) continue
      read.add(path)
      const file = displayPath(reading.cwd, path)
      const found = await gather(() => parseSources(decode(readBytes(path, file) ?? Buffer.alloc(0), file), file))
      sources = sources.concat(found.filter((source) => named || extendsFile(source) || !isOther(source)))
    }
  }
  const bases = new Bases({ cwd: reading.cwd, root: rootOf(reading) })
  const merged: Source[] = []
  for (const source of sources) merged.push(...(await gather(() => [bases.resolve(source)])))
  // Bases are not run. A document with a name and no faults is one only if another extends it, and else a mistake.
  const isBase = (source: Source) => {
    const isNamed = isRecord(source.value) && 'name' in source.value
    const breaks = hasFaults(source)
    const isPart =
      isRecord(source.value) && Object.keys(source.value).some((key) => Object.hasOwn(experimentShape, key))
    return bases.has(source.file) ? !isNamed || !breaks : isPart && !isNamed && !breaks && source.family === undefined
  }
  sources = []
  for (const source of merged.filter((one) => !isBase(one))) {
    if (sources.length <= MOST_EXPERIMENTS) sources.push(...(await gather(() => spread(source))))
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
  const names = sources.map(({ value }) => String(isRecord(value) ? value.name : '').trim())
  const isChosen = (name: string) => only.length === 0 || only.some((pattern) => picks(pattern, name))
  const mayBeChosen = (name = '') => name.includes('${') || isChosen(name)
  for (const source of sources.filter((one, index) => mayBeWanted(one) && mayBeChosen(names[index])))
    experiments.push(...(await gather(() => [readOne(overridden(source, overrides), reading)])))
  if (accept) for (const one of experiments) if (one.scan) one.scan.acceptsAll = true
  // A mistake in a base or a matrix is found once for each experiment that has it.
  const distinct = [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()]
  if (distinct.length > 0) throw new InvalidInput(distinct.slice(0, MOST_PROBLEMS))
  assertEachPicks(only, [...names, ...experiments.map(({ name }) => name)])
  const selected = experiments.filter((experiment) => wanted(experiment.tags) && isChosen(experiment.name))
  const [override] = Object.keys(overridesIn(overrides))
  if (override && selected.length > 0 && !selected.some((one) => one.scan))
    throw invalid(`\`${override}\` is only for a scan, and none of these experiments is one.`, 'Leave it out.')
  if (selected.length > 0) return selected
  throw sources.length > 0
    ? invalid(
        `No experiment ${only.length > 0 ? 'of that name ' : ''}has the tag ${tags.join(' or ')}.`,
        'Check `tags`.',
      )
    : invalid(
        `There is no experiment in ${[...read].map((path) => displayPath(reading.cwd, path)).join(', ') || 'the text'}.`,
        '`chaos-action template --type cpu` prints one to start from.',
      )
}
