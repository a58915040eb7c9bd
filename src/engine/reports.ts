// The result's files: earlier ones read, and this run's written.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ChaosError, codeOf, messageOf } from '../model/errors.js'
import { resultSchema, type Result } from '../model/result.js'
import { renderHtml } from '../report/html.js'
import { renderJunit } from '../report/junit.js'
import { renderSummary } from '../report/markdown.js'

export const RESULT_FILE = 'result.json'

const REPORTS: Record<string, (result: Result) => string> = {
  [RESULT_FILE]: (result) => `${JSON.stringify(result, null, 2)}\n`,
  'summary.md': renderSummary,
  'report.html': renderHtml,
  'junit.xml': renderJunit,
}

const unwritable = (folder: string, error: unknown) =>
  new ChaosError(
    `The reports cannot be written to ${folder}: ${messageOf(error)}.`,
    'Set report-dir to a folder that you can write to.',
  )

/** Shows that the folder can be written to. An earlier run's reports go, lest they be taken for a killed run's. */
export function clearReports(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true })
    for (const name of Object.keys(REPORTS)) {
      writeFileSync(join(folder, name), '')
      rmSync(join(folder, name))
    }
  } catch (error) {
    throw unwritable(folder, error)
  }
}

export function writeReports(folder: string, result: Result): void {
  try {
    for (const [name, render] of Object.entries(REPORTS)) writeFileSync(join(folder, name), render(result))
  } catch (error) {
    throw codeOf(error) ? unwritable(folder, error) : error
  }
}

/** The results in a file, or anywhere in a folder. What cannot be read is a warning. */
export function readEarlier(path: string, shown: string, warn: (message: string) => void): Result[] {
  const read = (file: string, name: string) => {
    try {
      return [resultSchema.parse(JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')))]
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
