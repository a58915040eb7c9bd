// The result's files: earlier ones read, and this run's written.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ChaosError, codeOf, messageOf, shortageHint } from '../model/errors.js'
import { resultSchema, type Result } from '../model/result.js'
import { renderHtml } from '../report/html.js'
import { renderJunit } from '../report/junit.js'
import { renderSummary } from '../report/markdown.js'
import { upgrade } from '../report/upgrade.js'
import { writeWhole } from '../runtime/files.js'
import { logsNamedIn } from '../service/logs.js'

export const RESULT_FILE = 'result.json'

const REPORTS: Record<string, (result: Result) => string> = {
  'summary.md': renderSummary,
  'report.html': renderHtml,
  'junit.xml': renderJunit,
}

const unwritable = (folder: string, error: unknown) =>
  new ChaosError(
    `The reports cannot be written to ${folder}: ${messageOf(error)}.`,
    `${shortageHint(error) ?? ''}Set report-dir to a folder that you can write to.`,
  )

/** Shows that the folder can be written to. Old reports go, or they would pass for this run's if it is killed. */
export function clearReports(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true })
    const earlier = join(folder, RESULT_FILE)
    const logs = existsSync(earlier) ? logsNamedIn(readFileSync(earlier, 'utf8')) : []
    for (const log of logs) rmSync(join(folder, log), { force: true })
    for (const name of [RESULT_FILE, ...Object.keys(REPORTS)]) {
      writeFileSync(join(folder, name), '')
      rmSync(join(folder, name))
    }
  } catch (error) {
    throw unwritable(folder, error)
  }
}

function write(folder: string, name: string, text: string): void {
  try {
    writeWhole(join(folder, name), text)
  } catch (error) {
    throw unwritable(folder, error)
  }
}

export function writeReports(folder: string, result: Result): void {
  for (const [name, render] of Object.entries(REPORTS)) write(folder, name, render(result))
}

export const writeResult = (folder: string, result: Result) =>
  write(folder, RESULT_FILE, `${JSON.stringify(result, null, 2)}\n`)

/** Throws if the file is not a result. */
export function readResult(file: string): Result {
  const text = readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  return resultSchema.parse(JSON.parse(text))
}

/** The results in a file, or anywhere in a folder. What cannot be read is a warning. */
export function readEarlier(path: string, shown: string, warn: (message: string) => void): Result[] {
  const read = (file: string, name: string) => {
    try {
      return [upgrade(readResult(file))]
    } catch (error) {
      warn(
        `Not compared with ${name}: ${codeOf(error) ?? 'it is not a result.json of chaos-action'}. Check compare-to.`,
      )
      return []
    }
  }
  try {
    if (!statSync(path).isDirectory()) return read(path, shown)
    const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'))
    if (names.length === 0) warn(`Nothing to compare with: ${shown} holds no result. Check compare-to.`)
    return names.flatMap((name) => read(join(path, name), join(shown, name)))
  } catch (error) {
    warn(
      `Nothing to compare with: ${shown} ${codeOf(error) === 'ENOENT' ? 'does not exist' : 'cannot be read'}. Check compare-to.`,
    )
    return []
  }
}
