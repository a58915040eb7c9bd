// The file that keeps what a scan has learned: writing one, and bringing one up to date.
import { isMap, isSeq, parseAllDocuments, stringify, type Document, type YAMLMap } from 'yaml'
import { invalid } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import type { FindingResult, ScanResult } from '../model/scan.js'
import type { Secrets } from '../runtime/secrets.js'
import { TRIALS } from '../scan/trials/registry.js'
import { isRecord } from '../schema/fields.js'
import { conceal } from './concealment.js'
import type { scanDocument } from './scan-flags.js'
import { variablesNote, withSecretVariables } from './secret-variables.js'

const SAVED_NOTE =
  '# The scan fails on an error that is not `known`, and when a probe comes to need what is `optional`.\n'

// A gate names its trials, so that a later release adds none unasked.
const ALL_TRIALS = TRIALS.map(({ id }) => id)

/** For the findings that only `--accept` has made known. */
const newEntries = (findings: FindingResult[], reason: string) =>
  findings
    .filter(({ known, entry }) => known && entry === undefined)
    .map(({ dependency, finding, error }) => ({ dependency, finding, ...(error !== undefined && { error }), reason }))

/** Dependencies are left out, so that every run finds them anew. `variables` stand for the typed secrets. */
export function savedScan(
  document: Awaited<ReturnType<typeof scanDocument>>,
  { dependencies, findings }: ScanResult,
  environment: string | undefined,
  secrets: Secrets,
): { text: string; variables: string[] } {
  const optional = dependencies.filter((one) => one.optional).map(({ name }) => name)
  const known = newEntries(findings, 'Accepted when the scan was saved')
  const { name, ...rest } = document
  const concealed = (headers: Record<string, string>) =>
    Object.fromEntries(Object.entries(headers).map(([key, text]) => [key, conceal([{ text }], 'secret', key, secrets)]))
  const probes = rest.probes.map((probe) => ({ ...probe, ...(probe.headers && { headers: concealed(probe.headers) }) }))
  const scan = {
    ...document.scan,
    trials: document.scan.trials ?? ALL_TRIALS,
    ...(optional.length > 0 && { optional }),
    ...(known.length > 0 && { known }),
  }
  const placed = { name, ...(environment !== undefined && { target: { environment } }), ...rest, probes, scan }
  const { document: saved, variables } = withSecretVariables(placed, secrets)
  const text = SAVED_NOTE + variablesNote(variables) + stringify(saved, { lineWidth: 0 })
  return { text, variables: [...variables.keys()] }
}

/** The scan's map in this document, with the `known` of its base, which a list of its own would replace. */
function scanIn(document: Document, { parameters, file }: Experiment): YAMLMap {
  const written = isRecord(parameters) && isRecord(parameters.scan) ? parameters.scan : {}
  if (!document.has('scan')) document.set('scan', document.createNode({}))
  const scan = document.get('scan')
  if (!isMap(scan))
    throw invalid(`The \`scan\` of ${file} is an alias, which cannot be changed by itself.`, 'Write its keys out.')
  if (scan.items.length === 0) scan.flow = false
  if (!isSeq(scan.get('known'))) scan.set('known', document.createNode([written.known ?? []].flat()))
  return scan
}

function update(document: Document, experiment: Experiment, { findings }: ScanResult, today: string): void {
  const scan = scanIn(document, experiment)
  const known = scan.get('known')
  if (!isSeq(known)) return
  for (const { entry, error } of findings) {
    const node = entry === undefined ? undefined : known.get(entry)
    if (error !== undefined && isMap(node) && !node.has('error')) node.set('error', error)
  }
  // The experiments of a matrix share one list.
  const listed = known.items.map((item) => JSON.stringify(item))
  const fresh = newEntries(findings, `Accepted on ${today}`).filter((entry) => !listed.includes(JSON.stringify(entry)))
  if (known.items.length === 0) known.flow = false
  for (const entry of fresh) known.add(document.createNode(entry, { flow: true }))
  if (known.items.length === 0) scan.delete('known')
  if (experiment.scan?.trials.length === 0) scan.set('trials', document.createNode(ALL_TRIALS, { flow: true }))
}

/** The file's text, with today's errors known and its trials named. Its comments and values stay as they are. */
export function updatedScans(
  text: string,
  scans: { experiment: Experiment; learned: ScanResult }[],
  today: string,
): string {
  // Every value is read as text, so that none is spelt otherwise when it is written.
  const documents = parseAllDocuments(text, { schema: 'failsafe' })
  const lineOf = (offset = 0) => text.slice(0, offset).split('\n').length
  for (const { experiment, learned } of scans) {
    const document = documents.findLast(({ contents }) => lineOf(contents?.range[0]) <= experiment.line) ?? documents[0]
    if (document) update(document, experiment, learned, today)
  }
  const quoted = { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'QUOTE_DOUBLE', lineWidth: 120 } as const
  return documents.map((one) => one.toString(/^\s*\{/.test(text) ? quoted : { lineWidth: 0 })).join('')
}
