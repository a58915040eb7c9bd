// One result from those of a suite's shards.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { ChaosError, invalid } from '../../model/errors.js'
import type { Result } from '../../model/result.js'
import { mergeScan } from '../../scan/merge.js'
import type { Suite } from '../suite-context.js'
import { isResult, readResult, RESULT_FILE } from '../reports.js'
import type { SuiteRecord } from '../suite-record.js'
import { EVERY_SHARD } from './split.js'

// A shard's result comes from another job, so it must not be able to make us read just any file.
const OWN_FILE = /^(logs|experiments)\/[\p{L}\p{N}_-]+\.(log|yml)$/u

interface Shard extends NonNullable<Result['shard']> {
  /** The path of its result file, as shown in messages. */
  shown: string
  result: Result
  /** The logs and exported experiments that the result names. */
  files: Map<string, string>
}

function readShard(path: string, shown: string): Shard[] {
  let result: Result
  try {
    result = readResult(path)
  } catch {
    throw invalid(
      `${shown} is not a result of chaos-action.`,
      'Give the report folders of the shards, and nothing else.',
    )
  }
  const named = result.experiments.flatMap(({ processes = [], scan }) => [
    ...processes.map(({ log }) => log ?? ''),
    ...(scan?.findings ?? []).map(({ experiment }) => experiment ?? ''),
  ])
  const present = named.filter((name) => OWN_FILE.test(name) && existsSync(join(dirname(path), name)))
  const files = new Map(present.map((name) => [name, readFileSync(join(dirname(path), name), 'utf8')]))
  return result.shard ? [{ ...result.shard, shown, result, files }] : []
}

/** The result files at or under a path. A missing path gives none: `mergeShards` reports the missing shard. */
function resultsIn(given: string, cwd: string): string[] {
  const stats = statSync(resolve(cwd, given), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats ? [given] : []
  const names = readdirSync(resolve(cwd, given), { recursive: true, encoding: 'utf8' })
  return names
    .filter((name) => basename(name) === RESULT_FILE && isResult(resolve(cwd, given, name)))
    .map((name) => join(given, name))
}

function assertAlike(shards: Shard[]): void {
  const traits: [what: string, of: (shard: Shard) => unknown][] = [
    ['of different commits', ({ commit }) => commit],
    ['of different workflow runs', ({ workflow_run }) => workflow_run],
    ['from different numbers of shards', ({ count }) => count],
    ['of different experiment files', ({ suite }) => JSON.stringify(suite)],
  ]
  const hint = 'Merge only the shards of one run, made from the same files and flags.'
  for (const [what, of] of traits) {
    const [first, ...others] = shards.filter((shard) => of(shard) !== undefined)
    const odd = first && others.find((other) => of(other) !== of(first))
    if (odd) throw invalid(`${first.shown} and ${odd.shown} are ${what}.`, hint)
  }
  for (const shard of shards) {
    const twin = shards.find((other) => other !== shard && other.index === shard.index)
    if (twin) throw invalid(`${shard.shown} and ${twin.shown} are both shard ${shard.index}, of different runs.`, hint)
  }
}

/** Reads every file into memory up front, since the merged reports may overwrite a shard's folder. */
export function readShards(folders: string[], cwd: string): Shard[] {
  const all = folders.flatMap((folder) => {
    const files = resultsIn(folder, cwd)
    // Beside the shards there may be the result of an earlier merge.
    const found = files.flatMap((file) => readShard(resolve(cwd, file), file))
    if (found.length > 0 || files.length === 0) return found
    throw invalid(
      `${files[0]} is the result of a whole suite, and not of a shard.`,
      'Run each part with --shard, or the input `shard`.',
    )
  })
  if (all.length === 0)
    throw new ChaosError(
      `There is no shard's result in ${folders.join(', ')}.`,
      "Check that each shard's job uploads its report folder.",
      { verdict: 'inconclusive' },
    )
  const shards = [...new Map(all.map((shard) => [shard.result.run, shard])).values()]
  assertAlike(shards)
  return shards.sort((a, b) => a.index - b.index)
}

/** A missing shard is recorded as an error that makes the verdict `inconclusive`, unless another verdict is worse. */
export function mergeShards(
  shards: Shard[],
  record: SuiteRecord,
  { logs, exported }: Pick<Suite, 'logs' | 'exported'>,
): void {
  const suite = shards.find((shard) => shard.suite)?.suite ?? []
  const placed = shards.flatMap(({ index, result }) => {
    const places = [...suite.keys()].filter((place) => [EVERY_SHARD, index].includes(suite[place]?.shard ?? -1))
    return result.experiments.map((one, nth) => ({ index, result: one, place: places[nth] ?? suite.length + nth }))
  })
  const textOf = new Map<object, string | undefined>()
  for (const { result, files } of shards) {
    for (const { processes = [], scan } of result.experiments) {
      for (const one of processes) textOf.set(one, files.get(one.log ?? ''))
      for (const one of scan?.findings ?? []) textOf.set(one, files.get(one.experiment ?? ''))
    }
  }
  const copy = (owner: object, write: (text: string) => string) => {
    const text = textOf.get(owner)
    return text === undefined ? undefined : write(text)
  }
  exported.clear()
  for (const share of placed.sort((a, b) => a.place - b.place)) {
    const isShared = suite[share.place]?.shard === EVERY_SHARD
    const [first = share, ...others] = isShared ? placed.filter(({ place }) => place === share.place) : []
    if (share !== first) continue
    const experiment = isShared ? mergeScan([first, ...others]) : share.result
    for (const one of experiment.processes ?? [])
      one.log = copy(one, (text) => logs.write(experiment.name, one.name, text.trimEnd()))
    for (const one of experiment.scan?.findings ?? [])
      one.experiment = copy(one, (text) => exported.copy(basename(one.experiment ?? '', '.yml'), text))
    record.experiments.push(experiment)
  }
  record.took = Math.max(...shards.map(({ result }) => result.duration))
  new Set(shards.flatMap(({ result }) => result.warnings)).forEach(record.warn)

  for (const { result, index } of shards) {
    const verdict = result.verdict === 'passed' || result.verdict === 'planned' ? 'error' : result.verdict
    for (const { message, hint, kind } of result.errors)
      record.errors.push(new ChaosError(`Shard ${index}: ${message}`, hint, { kind, verdict }))
  }
  const count = shards[0]?.count ?? 0
  for (let index = 1; index <= count; index++) {
    if (shards.some((shard) => shard.index === index)) continue
    const names = suite.flatMap(
      ({ name, shard }) => ({ [index]: `"${name}"`, [EVERY_SHARD]: `a share of "${name}"` })[shard] ?? [],
    )
    const lost = names.length > 0 ? `, with ${names.slice(0, 3).join(', ')}${names.length > 3 ? ' and more' : ''}` : ''
    const hint = 'See why its job did not upload a result, and run that again.'
    record.errors.push(
      new ChaosError(`Shard ${index} of ${count} is missing${lost}.`, hint, {
        kind: 'retryable',
        verdict: 'inconclusive',
      }),
    )
  }
}
