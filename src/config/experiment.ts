import { dirname, join, relative, resolve } from 'node:path'
import { FAULTS } from '../faults/registry.js'
import type { Variables } from '../model/environment.js'
import { InvalidInput } from '../model/errors.js'
import { MAX_REQUEST_RATE, type Experiment } from '../model/experiment.js'
import { isRecord } from '../schema/fields.js'
import type { Secrets } from '../model/secrets.js'
import { checkMeasurable, parseCriteria } from './criteria.js'
import { parseSources, type Path, type Source } from './document.js'
import { Mistakes } from './mistakes.js'
import { experimentSchema, experimentShape } from './experiment-schema.js'
import { scheduleFaults } from './faults.js'
import { decode, readBytes } from './text.js'
import { monitorProbe, TINY_KEYS } from './tiny-chaos.js'
import { expand } from './variables.js'

export interface Reading {
  cwd: string
  env: Variables
  secrets: Secrets
  /** Add the probe of `--monitor`. */
  monitor?: boolean
}

type Document = Record<string, unknown>

const typeOf = (fault: Document) => String(fault.type).trim().toLowerCase()

/** The keys that a short form's fault takes from the top level. */
function shortKeys(document: Document): string[] {
  const type = typeOf(document)
  const shape = FAULTS.get(type)?.shape
  // For an unknown type, one error says so; its parameters are not mistakes too.
  if (!shape) return Object.keys(document).filter((key) => !Object.hasOwn(experimentShape, key))
  return [
    'type',
    ...Object.keys(shape),
    ...Object.entries(TINY_KEYS).flatMap(([key, tiny]) => (tiny.type === type ? key : [])),
  ]
}

function liftShortForm(document: Document, own: string[]): Document {
  const entries = Object.entries(document)
  const fault = Object.fromEntries(entries.filter(([key]) => own.includes(key)))
  return { ...Object.fromEntries(entries.filter(([key]) => !own.includes(key))), faults: [fault] }
}

/** A manifest given by path is read from beside the experiment, else from the working folder. */
function readManifest(path: string, { cwd, env }: Reading, mistakes: Mistakes, at: Path): Source | undefined {
  for (const candidate of [resolve(cwd, dirname(mistakes.source.file), path), resolve(cwd, path)]) {
    const file = join(relative(cwd, candidate))
    const bytes = readBytes(candidate, file)
    if (!bytes) continue
    const [source, second] = parseSources(decode(bytes, file), file)
    if (source && !second) return { ...source, value: expand(source.value, env, mistakes, at) }
    mistakes.add(at, `must hold one manifest, which ${file} does not. Give each manifest a fault of its own.`)
    return undefined
  }
  mistakes.add(at, `there is no file ${path}, beside the experiment or in the working folder.`)
  return undefined
}

export function readExperiment(source: Source, reading: Reading): Experiment {
  const manifests = new Map<PropertyKey, Source>()
  const renamed = new Map<string, string>()
  // A mistake in a manifest's own file is reported there.
  const locate: Source['locate'] = (path) => {
    const index = path.indexOf('manifest')
    const inner = index >= 0 && path.length > index + 1 ? manifests.get(index === 0 ? 0 : (path[1] ?? '')) : undefined
    return inner ? inner.locate(path.slice(index + 1)) : source.locate(path)
  }
  const mistakes = new Mistakes({ ...source, locate }, 'experiments')
  const written = expand(source.value, reading.env, mistakes)
  reading.secrets.addFrom(written)
  if (!isRecord(written)) {
    mistakes.add([], 'must be a map with `name` and `faults`. Split several experiments with a line of ---.')
    throw new InvalidInput(mistakes.problems)
  }

  const isShort = 'type' in written && !('faults' in written)
  const own = isShort ? shortKeys(written) : []
  const document = isShort ? liftShortForm(written, own) : { ...written }
  mistakes.written = (path) => {
    const [top, index, key, ...rest] = path
    if (top !== 'faults' || index === undefined) return path
    const inner = key === undefined ? [] : [renamed.get(`${String(index)}.${String(key)}`) ?? key, ...rest]
    return isShort ? (inner.length > 0 ? inner : ['type']) : [top, index, ...inner]
  }
  if (document.faults === undefined)
    mistakes.add(['faults'], 'is required: list the faults, or give one `type` at the top level.')
  if (Array.isArray(document.faults)) {
    document.faults = document.faults.map((given: unknown, index) => {
      if (!isRecord(given)) return given
      const fault = { ...given }
      for (const [old, { type, key, unit }] of Object.entries(TINY_KEYS)) {
        if (typeOf(fault) !== type || !(old in fault)) continue
        if (key in fault)
          mistakes.add(['faults', index, old], `is another way to give \`${key}\`. Keep one of the two.`)
        else
          fault[key] = /^[\d.]+$/.test(JSON.stringify(fault[old]).replaceAll('"', ''))
            ? `${String(fault[old])}${unit}`
            : fault[old]
        renamed.set(`${index}.${key}`, old)
        delete fault[old]
      }
      const manifest =
        typeof fault.manifest === 'string' &&
        readManifest(fault.manifest, reading, mistakes, ['faults', index, 'manifest'])
      if (manifest) manifests.set(index, manifest)
      return manifest ? { ...fault, manifest: manifest.value } : fault
    })
  }
  const service =
    isRecord(document.target) && typeof document.target.service === 'string' ? document.target.service : undefined
  if (reading.monitor) document.probes = [document.probes ?? [], monitorProbe(service)].flat()

  const parsed = mistakes.parse(experimentSchema, document, [], own)
  const criteria = parseCriteria(document, mistakes)
  if (!parsed) throw new InvalidInput(mistakes.problems)
  const scheduled = scheduleFaults(parsed, mistakes)
  const experiment = { ...parsed, ...scheduled, ...criteria, file: source.file, line: source.line, document: written }
  for (const key of ['probes', 'checks'] as const) {
    const names = experiment[key].map(({ name }) => name)
    const repeated = names.findIndex((name, index) => names.indexOf(name) !== index)
    if (repeated >= 0)
      mistakes.add([key, repeated, 'name'], `"${names[repeated]}" is used twice. Give each its own \`name\`.`)
  }
  const rates = [
    ...experiment.probes.map((probe) => (probe.kind === 'request' ? probe.rate : 0)),
    ...experiment.faults.map(({ load }) => load?.rate ?? 0),
  ]
  if (rates.reduce((sum, rate) => sum + rate, 0) > MAX_REQUEST_RATE) {
    mistakes.add(
      ['probes'],
      `would send more than the limit of ${MAX_REQUEST_RATE} requests a second in all. Lower a \`rate\`.`,
    )
  }
  if (mistakes.problems.length === 0) checkMeasurable(experiment, mistakes)
  if (mistakes.problems.length > 0) throw new InvalidInput(mistakes.problems)
  return experiment
}
