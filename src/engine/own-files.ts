// Tells the files that any release wrote into a report folder from the user's own. It goes by what a file holds, since
// the user's tools write under the same names.
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { AUDIT_FILE, OWN_RECORD } from '../audit/log-file.js'
import { startOf } from '../runtime/files.js'
import { MASK } from '../runtime/secret-values.js'
import { readResult, RESULT_FILE, RESULT_START } from './reports.js'

const LOGS = 'logs'
export const EXPERIMENTS = 'experiments'
export const EXPORT_MARK = '# A scan wrote this, and the next replaces it. Copy it to .github/chaos to keep it.\n'

const STARTS = {
  [RESULT_FILE]: RESULT_START,
  'summary.md': /^## \S+ Chaos test: [a-z]+\n/,
  'report.html': /^<!doctype html>\n[^]{0,600}\n<title>Chaos test: [a-z]+<\/title>/,
  'junit.xml': /^<\?xml [^>]*>\n<testsuites name="chaos-action" tests=/,
}
const LOG_PATH = /^logs\/[\p{L}\p{N}-]+\.log$/u

/** What is at the path itself: a symbolic link is neither a file nor a folder. */
export const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false })

export const isFolderOrFree = (path: string) => entryAt(path)?.isDirectory() ?? true

const ownReports = (folder: string) =>
  Object.entries(STARTS).flatMap(([name, start]) => (start.test(startOf(join(folder, name)) ?? '') ? name : []))

/** An append destroys nothing, so a link to a log of ours is followed. */
export const hasOwnAudit = (folder: string) => OWN_RECORD.test(startOf(join(folder, AUDIT_FILE), statSync) ?? '')

/** A log is empty when all its records have expired. */
export function isAuditForeign(folder: string): boolean {
  const file = join(folder, AUDIT_FILE)
  return entryAt(file) !== undefined && startOf(file) !== '' && !hasOwnAudit(folder)
}

/** The name of something of the user's that stands where a report would go. */
export function foreignReport(folder: string): string | undefined {
  const own = ownReports(folder)
  return (
    Object.keys(STARTS).find((name) => !own.includes(name) && entryAt(join(folder, name))) ??
    [LOGS, EXPERIMENTS].find((name) => !isFolderOrFree(join(folder, name)))
  )
}

/** A log has no mark. It is ours if a result names it, and it still holds the output which that result quotes. */
function ownLogs(folder: string): string[] {
  const quotes = (log: string, output: string) => {
    const text = startOf(join(folder, log))
    const [longest] = output
      .split(/[\n…]/)
      .flatMap((line) => line.split(MASK))
      .sort((a, b) => b.length - a.length)
    return text !== undefined && (output === '' ? text === '' : readFileSync(join(folder, log)).includes(longest ?? ''))
  }
  try {
    return readResult(join(folder, RESULT_FILE))
      .experiments.flatMap(({ processes = [] }) => processes)
      .flatMap(({ log = '', output = '' }) => (LOG_PATH.test(log) && quotes(log, output) ? log : []))
  } catch {
    // A result that was cut short names no logs.
    return []
  }
}

/** The reports and logs of an earlier run, as paths from the folder. */
export function earlierReports(folder: string): string[] {
  const reports = ownReports(folder)
  const hasLogs = reports.includes(RESULT_FILE) && isFolderOrFree(join(folder, LOGS))
  return [...(hasLogs ? ownLogs(folder) : []), ...reports]
}

export function earlierExports(folder: string): string[] {
  if (!entryAt(join(folder, EXPERIMENTS))?.isDirectory()) return []
  return readdirSync(join(folder, EXPERIMENTS))
    .map((name) => `${EXPERIMENTS}/${name}`)
    .filter((path) => startOf(join(folder, path))?.startsWith(EXPORT_MARK))
}
