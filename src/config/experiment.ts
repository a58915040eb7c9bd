import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { FAULTS } from '../faults/registry.js'
import { InvalidInput } from '../model/errors.js'
import { MAX_REQUEST_RATE, type Experiment, type ScheduledFault } from '../model/experiment.js'
import { isBreakingPoint } from '../model/range.js'
import { isRecord } from '../schema/fields.js'
import { heldIn } from '../schema/holds.js'
import { formatValue } from '../schema/units.js'
import { checkMeasurable, parseCriteria } from './criteria.js'
import { readDependencies } from './dependencies.js'
import type { Source } from './document.js'
import { experimentSchema, experimentShape, faultSchema } from './experiment-schema.js'
import { scheduleFaults } from './faults.js'
import { oneForEach, readManifests } from './manifests.js'
import { Mistakes } from './mistakes.js'
import { checkNames, nameBackground, publicNames } from './names.js'
import { readRange, takeRange } from './range.js'
import { checkScan, prepareScan } from './scan.js'
import { besideOrHere } from './text.js'
import { monitorProbe, TINY_KEYS } from './tiny-chaos.js'
import { expand, type Expanding } from './variables.js'

export interface Reading extends Expanding {
  cwd: string
  /** Add the probe of `--monitor`. */
  monitor?: boolean
  warn?: (message: string) => void
}

/** In the short form, the document is also its own fault. */
export const WAYS_TO_READ = [experimentSchema, faultSchema]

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
    'indirect',
    ...Object.keys(shape),
    ...Object.entries(TINY_KEYS).flatMap(([key, tiny]) => (tiny.type === type ? key : [])),
  ]
}

function liftShortForm(document: Document, own: string[]): Document {
  const entries = Object.entries(document)
  const fault = Object.fromEntries(entries.filter(([key]) => own.includes(key)))
  return { ...Object.fromEntries(entries.filter(([key]) => !own.includes(key))), faults: [fault] }
}

const SCRIPTS: Record<PropertyKey, string> = {
  background: 'A background command',
  checks: 'A check',
  compose: 'A Compose file',
  probes: 'A command probe',
}

/** Each list item that has a field of shell, and each fault that carries code in another way. */
function shellIn(document: Document, faults: ScheduledFault[]): Experiment['shell'] {
  const declared = heldIn(experimentSchema, document).flatMap(({ holds, path }) => (holds === 'shell' ? [path] : []))
  const carried = faults.flatMap(({ carriesCode }, index) => (carriesCode ? [['faults', index]] : []))
  const composed = document.compose === undefined ? [] : [['compose']]
  const found = [...declared, ...carried, ...composed].map((path) => {
    const [list = '', index] = path
    const fault = list === 'faults' ? faults[Number(index)] : undefined
    const what = fault ? `The ${fault.type} fault (${fault.summary})` : (SCRIPTS[list] ?? `\`${String(list)}\``)
    return { path: path.slice(0, 2), what }
  })
  return [...new Map(found.map((one) => [one.path.join(), one])).values()]
}

function composeFile(path: string, cwd: string, mistakes: Mistakes): string {
  const found = besideOrHere(path, mistakes.fileOf(['compose']), cwd)
    .reverse()
    .find((candidate) => existsSync(candidate))
  if (!found) mistakes.add(['compose'], `there is no file ${path}, in the working folder or beside the experiment.`)
  return found ?? path
}

/** The fault with Tiny Chaos's keys turned into ours. `renamed` gets each key's spelling in the file, for messages. */
function withOwnKeys(given: Document, index: number, renamed: Map<string, string>, mistakes: Mistakes): Document {
  const fault = { ...given }
  for (const [old, { type, key, unit }] of Object.entries(TINY_KEYS)) {
    if (typeOf(fault) !== type || !(old in fault)) continue
    const isBareNumber = /^[\d.]+$/.test(JSON.stringify(fault[old]).replaceAll('"', ''))
    if (key in fault) mistakes.add(['faults', index, old], `is another way to give \`${key}\`. Keep one of the two.`)
    else fault[key] = isBareNumber ? `${String(fault[old])}${unit}` : fault[old]
    renamed.set(`${index}.${key}`, old)
    delete fault[old]
  }
  return fault
}

function checkTotalRate({ probes, faults }: Experiment, mistakes: Mistakes): void {
  const rates = [
    ...probes.map((probe) => (probe.kind === 'request' ? probe.rate * (probe.steps?.length ?? 1) : 0)),
    ...faults.map(({ load }) => load?.rate ?? 0),
  ]
  if (rates.reduce((sum, rate) => sum + rate, 0) <= MAX_REQUEST_RATE) return
  const message = `would send more than the limit of ${MAX_REQUEST_RATE} requests a second in all. Lower a \`rate\`.`
  mistakes.add(['probes'], message)
}

export function readExperiment(source: Source, reading: Reading): Experiment {
  // By the place of their fault in the file. A mistake in a manifest's own file is reported there.
  const manifests = new Map<PropertyKey, Source[]>()
  const renamed = new Map<string, string>()
  // For each fault, its place in the file, and which of that place's manifests it is.
  const origins: [index: number, nth: number][] = []
  const locate: Source['locate'] = (path) => {
    const at = path.indexOf('manifest')
    const found = (at >= 0 && manifests.get(at === 0 ? 0 : (path[1] ?? ''))) || []
    const [nth = 0, ...rest] = found.length > 1 ? path.slice(at + 1) : [0, ...path.slice(at + 1)]
    return (path.length > at + 1 && found[Number(nth)]?.locate(rest)) || source.locate(path)
  }
  const mistakes = new Mistakes({ ...source, locate }, 'experiments')
  const { value: written, shown } = expand(source.value, WAYS_TO_READ, reading, mistakes)
  for (const name of [source.file, ...publicNames(source, written)]) reading.secrets.spare(name)
  if (!isRecord(written)) {
    mistakes.add([], 'must be a map with `name` and `faults`. Split several experiments with a line of ---.')
    throw new InvalidInput(mistakes.problems)
  }

  const isShort = 'type' in written && !('faults' in written || 'scan' in written)
  const own = isShort ? shortKeys(written) : []
  const given = 'scan' in written ? prepareScan(written, mistakes) : { ...written }
  const document = isShort ? liftShortForm(written, own) : given
  mistakes.written = (path) => {
    const [top, parsedIndex, key, ...rest] = path
    if (top !== 'faults' || parsedIndex === undefined) return path
    const [index, nth] = origins[Number(parsedIndex)] ?? [Number(parsedIndex), 0]
    const which = key === 'manifest' && Number(manifests.get(index)?.length) > 1 ? [nth] : []
    const inner = key === undefined ? [] : [renamed.get(`${index}.${String(key)}`) ?? key, ...which, ...rest]
    if (!isShort) return [top, index, ...inner]
    return inner.length > 0 ? inner : ['type']
  }
  if (document.faults === undefined && document.scan === undefined)
    mistakes.add(
      ['faults'],
      'is required: list the faults, or give one `type` at the top level. `scan: {}` has them chosen for you.',
    )
  if (Array.isArray(document.faults)) {
    const groups = document.faults.map((given: unknown, index): unknown[] => {
      if (!isRecord(given)) return [given]
      const fault = withOwnKeys(given, index, renamed, mistakes)
      if (typeof fault.manifest !== 'string') return [fault]
      const found = readManifests(fault.manifest, reading, mistakes, ['faults', index, 'manifest'])
      manifests.set(index, found)
      return oneForEach(fault, found)
    })
    origins.push(...groups.flatMap((group, index) => group.map((_, nth): [number, number] => [index, nth])))
    document.faults = groups.flat()
  }
  const service =
    isRecord(document.target) && typeof document.target.service === 'string' ? document.target.service : undefined
  if (reading.monitor) document.probes = [document.probes ?? [], monitorProbe(service)].flat()

  const ranged = Array.isArray(document.faults) ? takeRange(document.faults, mistakes) : undefined
  const parsed = mistakes.parse(experimentSchema, document, [], own)
  const criteria = parseCriteria(document, mistakes)
  if (!parsed) throw new InvalidInput(mistakes.problems)
  const scheduled = scheduleFaults(parsed, mistakes)
  const background = nameBackground(parsed)
  const isScanned = parsed.scan !== undefined
  // Only commands that the scan starts can be made to trust its certificate.
  const opensTls = isScanned && background.length > 0 && parsed.compose === undefined
  const composeFiles = parsed.compose?.map((path) => composeFile(path, reading.cwd, mistakes))
  const experiment = {
    ...parsed,
    ...scheduled,
    ...criteria,
    background,
    dependencies: readDependencies(
      parsed.dependencies,
      { ...scheduled, ...criteria, opensTls, isScanned },
      reading.env,
      mistakes,
    ),
    compose: Array.isArray(document.compose) ? composeFiles : composeFiles?.[0],
    file: source.file,
    line: source.line,
    family: source.family,
    digest: createHash('sha256').update(JSON.stringify(source.value)).digest('hex').slice(0, 12),
    shell: shellIn(document, scheduled.faults),
    document: written,
    parameters: shown,
  }
  checkNames(experiment, mistakes)
  if (experiment.scan) checkScan(experiment, mistakes)
  checkTotalRate(experiment, mistakes)
  if (mistakes.problems.length === 0) checkMeasurable(experiment, mistakes)
  const range = mistakes.problems.length === 0 ? readRange(ranged, parsed, experiment, mistakes) : undefined
  if (mistakes.problems.length > 0) throw new InvalidInput(mistakes.problems)
  const success_criteria = experiment.success_criteria.filter(({ text }) => !isBreakingPoint(text))
  const faults = experiment.faults.map((fault, index) =>
    index === range?.index
      ? { ...fault, summary: `${fault.summary}, climbing from ${formatValue(range.from, range.unit)}` }
      : fault,
  )
  return { ...experiment, success_criteria, faults, range }
}
