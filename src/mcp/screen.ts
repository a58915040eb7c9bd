// An agent is trusted less than the user whose rights the server has. This keeps it from that user's shell,
// variables and files.
import { realpathSync, statSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import type { Path, Source } from '../config/document.js'
import { readExperiment, type Reading } from '../config/experiment.js'
import { displayPath, type Selection } from '../config/select.js'
import type { McpOptions } from '../engine/request.js'
import { FAULTS } from '../faults/registry.js'
import { invalid, InvalidInput } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import { isRecord } from '../schema/fields.js'

type Finding = [path: Path, what: string]

// Their manifests carry commands or Java code for the target to run.
const SCRIPTED_KINDS = /^(PhysicalMachine|JVM)Chaos/i

function itemsOf(document: unknown, key: string): [Path, Record<string, unknown>][] {
  const items = isRecord(document) && Array.isArray(document[key]) ? (document[key] as unknown[]) : []
  return items.flatMap((item, index) => (isRecord(item) ? [[[key, index], item]] : []))
}

/** In the short form the document is its own fault. */
const faultsOf = (document: unknown) =>
  isRecord(document) ? [[[], document] as [Path, typeof document], ...itemsOf(document, 'faults')] : []

/** Judges the experiment as it would run: after anchors, merges, variables and other spellings. */
function shellIn({ background, checks, probes, faults }: Experiment): Finding[] {
  return [
    ...background.map((_, index): Finding => [['background', index], 'A background command']),
    ...checks.map((_, index): Finding => [['checks', index], 'A check']),
    ...probes.flatMap((probe, index): Finding[] =>
      probe.kind === 'request' && probe.type === 'command' ? [[['probes', index], 'A command probe']] : [],
    ),
    ...faults.flatMap(({ type, summary }, index): Finding[] => {
      const scripted = FAULTS.get(type)?.runsShell ?? (type === 'chaos_mesh' && SCRIPTED_KINDS.test(summary))
      return scripted ? [[['faults', index], `The ${type} fault (${summary})`]] : []
    }),
  ]
}

/** Judges the text as it was written, before anything is opened. */
function filesIn(document: unknown): Finding[] {
  const isPath = (ca: unknown) => !/^\s*-----BEGIN/.test(String(ca))
  return [
    ...faultsOf(document).flatMap(([path, { manifest }]): Finding[] =>
      typeof manifest === 'string' ? [[[...path, 'manifest'], 'manifest']] : [],
    ),
    ...itemsOf(document, 'probes').flatMap(([path, { ca }]): Finding[] =>
      ca !== undefined && isPath(ca) ? [[[...path, 'ca'], 'ca']] : [],
    ),
  ]
}

function refuse(source: Source, findings: Finding[], why: string, hint: string): void {
  if (findings.length === 0) return
  throw new InvalidInput(
    findings.map(([path, what]) => ({ ...source.locate(path), message: `${what} ${why}`, hint, kind: 'user_fixable' })),
  )
}

function readInline(source: Source, reading: Reading): Experiment {
  refuse(source, filesIn(source.value), 'cannot name a file in a tool call.', 'Give its content in place of the path.')
  return readExperiment(source, { ...reading, env: {} })
}

function readFile(source: Source, reading: Reading): Experiment {
  // The mistakes in any other file would repeat its keys and values.
  if (isRecord(source.value) && ('faults' in source.value || 'type' in source.value))
    return readExperiment(source, reading)
  throw invalid(`${source.file} is not an experiment.`, 'An experiment has `name` and `faults`.')
}

const screened =
  (read: typeof readExperiment, { allowShell }: McpOptions): typeof readExperiment =>
  (source, reading) => {
    const experiment = read(source, reading)
    const hint = 'Leave it out, or ask the user to restart the server with --allow-shell.'
    if (!allowShell) refuse(source, shellIn(experiment), 'runs commands, which this server does not allow.', hint)
    return experiment
  }

function isExperimentPath(path: string, cwd: string): boolean {
  try {
    const real = realpathSync(resolve(cwd, path))
    const inside = !isAbsolute(displayPath(realpathSync(cwd), real))
    return inside && (statSync(real).isDirectory() || /\.(ya?ml|json)$/i.test(real))
  } catch {
    return false
  }
}

export const selectInline = (inline: string, options: McpOptions): Selection => ({
  experiments: [],
  inline,
  read: screened(readInline, options),
})

export function selectPath(path: string, options: McpOptions, cwd: string): Selection {
  // One answer for what is missing and what is out of bounds, which says nothing about the rest of the disk.
  if (isExperimentPath(path, cwd)) return { experiments: [path], read: screened(readFile, options) }
  throw invalid(
    `${path} is not a YAML or JSON file, or a folder, inside the server's working folder.`,
    'Check the path, or give the text as `experiment`.',
  )
}
