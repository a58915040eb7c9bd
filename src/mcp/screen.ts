// An agent is trusted less than the user whose rights the server has. This keeps it from that user's shell,
// variables and files.
import { realpathSync, statSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import type { Source } from '../config/document.js'
import { readExperiment, WAYS_TO_READ, type Reading } from '../config/experiment.js'
import type { ScanFlags } from '../config/scan-flags.js'
import type { Selection } from '../config/select.js'
import { displayPath } from '../config/text.js'
import { withTypes } from '../config/variables.js'
import type { McpOptions } from '../engine/request.js'
import { invalid, InvalidInput } from '../model/errors.js'
import type { Experiment } from '../model/experiment.js'
import { isRecord } from '../schema/fields.js'
import { heldIn } from '../schema/holds.js'

type Finding = Experiment['shell'][number]

/** The keys that name a file, found before any is opened. An inline map or PEM text names none. */
const filesIn = (document: unknown): Finding[] =>
  WAYS_TO_READ.flatMap((schema) => heldIn(schema, document))
    .filter(({ holds, value }) => holds === 'file' && !isRecord(value) && !/^\s*-----BEGIN/.test(String(value)))
    .map(({ path }) => ({ path, what: String(path.at(-1)) }))

function refuse(source: Source, findings: Finding[], why: string, hint: string): void {
  if (findings.length === 0) return
  throw new InvalidInput(
    findings.map(({ path, what }) => ({
      ...source.locate(path),
      message: `${what} ${why}`,
      hint,
      kind: 'user_fixable',
    })),
  )
}

const readWithoutVariables: typeof readExperiment = (source, reading) => readExperiment(source, { ...reading, env: {} })

function readInline(source: Source, reading: Reading): Experiment {
  const files = filesIn(withTypes(source.value, {}))
  refuse(source, files, 'cannot name a file in a tool call.', 'Give its content in place of the path.')
  return readWithoutVariables(source, reading)
}

function readFile(source: Source, reading: Reading): Experiment {
  const { value } = source
  if (isRecord(value) && ['faults', 'type', 'scan'].some((key) => key in value)) return readExperiment(source, reading)
  // Reading any other file as an experiment would quote its keys and values to the agent, as mistakes.
  throw invalid(`${source.file} is not an experiment.`, 'An experiment has `name` and `faults`.')
}

const screened =
  (read: typeof readExperiment, { allowShell }: McpOptions): typeof readExperiment =>
  (source, reading) => {
    const experiment = read(source, reading)
    const hint = 'Leave it out, or ask the user to restart the server with --allow-shell.'
    if (!allowShell) refuse(source, experiment.shell, 'runs commands, which this server does not allow.', hint)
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

/** Not screened for files: a scan can name only a Compose file, and that already needs --allow-shell. */
export const selectScan = (scan: ScanFlags, options: McpOptions): Selection => ({
  experiments: [],
  scan,
  read: screened(readWithoutVariables, options),
})

export function selectPath(path: string, options: McpOptions, cwd: string): Selection {
  // A missing path and one outside the folder get the same answer, so the agent cannot learn which files exist.
  if (isExperimentPath(path, cwd)) return { experiments: [path], read: screened(readFile, options) }
  throw invalid(
    `${path} is not a YAML or JSON file, or a folder, inside the server's working folder.`,
    'Check the path, or give the text as `experiment`.',
  )
}
