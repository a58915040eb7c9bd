import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from '../model/errors.js'

export const AUDIT_FILE = 'audit.jsonl'

/** How every release begins a record. */
export const OWN_RECORD = /^\{"schema_version":1,"event":"(?:decision|outcome|refusal)","time":"([^"]+)"/

// A lock is held for one write, so one that lasts this long was left by a dead run.
const LOCK_PATIENCE = 3000

const sleepSync = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

/** Keeps one run's append from landing in a file that another run is replacing. */
function withLock(file: string, action: () => void): void {
  const lock = `${fs.existsSync(file) ? fs.realpathSync(file) : file}.lock`
  const deadline = performance.now() + LOCK_PATIENCE
  while (performance.now() < deadline) {
    try {
      fs.mkdirSync(lock)
      break
    } catch (error) {
      // The log's folder may be read-only. Then nobody can replace the log either, and no lock is needed.
      if (codeOf(error) !== 'EEXIST') return action()
      sleepSync(2)
    }
  }
  try {
    action()
  } finally {
    try {
      fs.rmdirSync(lock)
    } catch {
      // A stale lock of another user cannot be removed. It only delays the next write.
    }
  }
}

export function appendLine(file: string, line: string): void {
  fs.mkdirSync(dirname(file), { recursive: true })
  withLock(file, () => fs.appendFileSync(file, `${line}\n`))
}

/** NaN for a line that is not a record of ours. The log may be shared with other programs. */
const timeOf = (line: string) => Date.parse(OWN_RECORD.exec(line)?.[1] ?? '')

/** Replaces the file in one step, so a crash loses nothing. The lines of other programs stay. */
export function dropRecordsBefore(path: string, cutoff: number): void {
  if (!fs.existsSync(path) || !fs.statSync(path).isFile()) return
  const file = fs.realpathSync(path)
  const draft = `${file}.${randomUUID()}`
  withLock(file, () => {
    const old = fs.openSync(file, 'r')
    try {
      // Latin-1 round-trips every byte, so lines that other programs wrote in any encoding are kept unchanged.
      const lines = fs.readFileSync(old, 'latin1').split(/(?<=\n)/)
      const kept = lines.filter((line) => !(timeOf(line) < cutoff))
      if (kept.length === lines.length) return
      const { mode, uid, gid } = fs.fstatSync(old)
      fs.writeFileSync(draft, kept.join(''), { encoding: 'latin1', flag: 'wx', mode, flush: true })
      fs.chownSync(draft, uid, gid)
      fs.chmodSync(draft, mode)
      fs.renameSync(draft, file)
      // Other tools take no lock: carry over what they appended since the read.
      fs.appendFileSync(file, fs.readFileSync(old))
    } finally {
      fs.closeSync(old)
      fs.rmSync(draft, { force: true })
    }
  })
}
