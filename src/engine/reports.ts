// The result's files: what this run's hold, and how earlier ones are read.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf } from '../model/errors.js'
import { resultSchema, type ExperimentResult, type Result } from '../model/result.js'
import { renderHtml } from '../report/html.js'
import { renderJunit } from '../report/junit.js'
import { renderSummary } from '../report/markdown.js'
import { upgrade } from '../report/upgrade.js'
import { startOf } from '../runtime/files.js'

export const RESULT_FILE = 'result.json'

/** How every release begins the file, so that one which was cut short is still known as ours. */
export const RESULT_START =
  /^\uFEFF?\{\s*"schema_version": ?1,\s*"verdict": ?"[a-z]+",\s*"reason": ?".*",\s*"score": ?[\w.]+,\s*"run": ?"/

export const reportsOf = (result: Result) => ({
  'summary.md': () => renderSummary(result),
  'report.html': () => renderHtml(result),
  'junit.xml': () => renderJunit(result),
})

export const resultFileOf = (result: Result) => ({ [RESULT_FILE]: () => `${JSON.stringify(result, null, 2)}\n` })

/** With the folder before the path of each log and exported experiment, for a reader who would look elsewhere. */
export function withPathsIn(folder: string, experiment: ExperimentResult): ExperimentResult {
  const { processes, scan } = experiment
  const located = (path: string | undefined) => path && join(folder, path)
  return {
    ...experiment,
    processes: processes?.map((one) => ({ ...one, log: located(one.log) })),
    scan: scan && { ...scan, findings: scan.findings.map((one) => ({ ...one, experiment: located(one.experiment) })) },
  }
}

/** Throws if the file is not a result. */
export function readResult(file: string): Result {
  const text = readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  return resultSchema.parse(JSON.parse(text))
}

/** Whether a file that was found in a folder is a result, even a damaged one. The others there are the user's own. */
export function isResult(file: string): boolean {
  const start = startOf(file, statSync) ?? ''
  if (RESULT_START.test(start)) return true
  try {
    // A tool may have put its keys in another order.
    return start !== '' && Boolean(readResult(file))
  } catch {
    return false
  }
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
    const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter(
      (name) => name.endsWith('.json') && isResult(join(path, name)),
    )
    if (names.length === 0) warn(`Nothing to compare with: ${shown} holds no result. Check compare-to.`)
    return names.flatMap((name) => read(join(path, name), join(shown, name)))
  } catch (error) {
    warn(
      `Nothing to compare with: ${shown} ${codeOf(error) === 'ENOENT' ? 'does not exist' : 'cannot be read'}. Check compare-to.`,
    )
    return []
  }
}
