// scan FILE: runs a saved scan, and with --accept brings its file up to date.
import { accessSync, constants, readFileSync, realpathSync, statSync } from 'node:fs'
import { updatedScans } from '../config/saved-scan.js'
import { loadExperiments } from '../config/select.js'
import { decode } from '../config/text.js'
import { asChaosError, codeOf, invalid, InvalidInput, problemsOf } from '../model/errors.js'
import { exitCode } from '../model/exit-code.js'
import { plain } from '../report/text.js'
import { writeWhole } from '../runtime/files.js'
import { Secrets } from '../runtime/secrets.js'
import { today } from '../schema/units.js'
import { selectionOf, type Flags } from './options.js'
import { runAndShow } from './run.js'
import { warn } from './terminal.js'

// The file says these, or they are for writing one.
const NOT_WITH_A_FILE = {
  url: '--url',
  start: '--start',
  compose: '--compose',
  header: '--header',
  rate: '--rate',
  patience: '--patience',
  readyTimeout: '--ready-timeout',
  output: '--output',
  force: '--force',
}

function checkFlags(file: string, flags: Flags): void {
  const [, given] = Object.entries(NOT_WITH_A_FILE).find(([key]) => key in flags) ?? []
  const flag = flags.sandbox === false ? '--no-sandbox' : given
  if (flag)
    throw invalid(`${flag} cannot be used beside a saved scan, ${file}.`, 'Set it in the file, or leave the file out.')
  if (!flags.accept) return
  if (flags.shard) throw invalid('--accept needs the whole scan, and a shard makes a part of it.', 'Leave --shard out.')
  try {
    accessSync(file, constants.W_OK)
    if (statSync(file).isFile()) return
  } catch (error) {
    throw invalid(`--accept cannot write to ${file}: ${codeOf(error)}.`, 'Check its path and its permissions.')
  }
  throw invalid(`--accept updates one file, and ${file} is none.`, 'Give the file of the scan.')
}

export async function scanSaved(file: string, flags: Flags): Promise<number> {
  checkFlags(file, flags)
  const secrets = new Secrets(process.env)
  const experiments = await loadExperiments(
    { experiments: [file] },
    { cwd: process.cwd(), env: process.env, secrets },
  ).catch((error: unknown) => Promise.reject(new InvalidInput(secrets.hide(problemsOf(asChaosError(error))))))
  if (!experiments.every(({ scan }) => scan))
    throw invalid(
      `${file} holds an experiment that is no scan.`,
      'Give it to `chaos-action run`, or move the scan to a file of its own.',
    )
  const isUpdated = flags.accept === true && !flags.dryRun
  const before = isUpdated ? readFileSync(file) : undefined
  const result = await runAndShow(
    { ...flags, ...selectionOf([file], flags), mode: flags.dryRun ? 'plan' : 'run' },
    flags,
  )
  if (!before) return exitCode(result, flags.allow)

  const scans = experiments.flatMap((experiment) => {
    const { scan: learned, verdict = '' } = result.experiments.find(({ name }) => name === experiment.name) ?? {}
    return learned && ['passed', 'failed', 'inconclusive'].includes(verdict) ? { experiment, learned } : []
  })
  if (scans.length === 0) warn(`${file} was not changed, since the scan did not get to its end.`)
  else if (!before.equals(readFileSync(file))) warn(`${file} was not changed, since it was edited during the scan.`)
  else {
    const text = updatedScans(decode(before, file), scans, today())
    const after = before.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text
    const isSame = before.equals(Buffer.from(after))
    if (!isSame) writeWhole(realpathSync(file), after, statSync(file).mode)
    const stream = flags.json ? process.stderr : process.stdout
    stream.write(isSame ? `${plain(file)} needs no change.\n` : `Updated ${plain(file)}.\n`)
  }
  return exitCode(result, flags.allow)
}
