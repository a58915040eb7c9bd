// One file for each run, which lists the targets that it has locked and the undo of every change that it holds.
import * as fs from 'node:fs'
import { homedir, hostname } from 'node:os'
import { join, resolve } from 'node:path'
import * as z from 'zod'
import { reversalSchema } from '../model/command.js'
import type { Variables } from '../model/environment.js'
import { ChaosError, codeOf, messageOf, shortageHint } from '../model/errors.js'
import { pause } from '../runtime/clock.js'
import { writeWhole } from '../runtime/files.js'

const hold = reversalSchema.extend({
  what: z.string(),
  address: z.string().optional(),
  variables: z.record(z.string(), z.string()).optional(),
})

const record = z.object({
  version: z.literal(1),
  run: z.string(),
  machine: z.string(),
  pid: z.number(),
  born: z.string(),
  started_at: z.string(),
  cwd: z.string(),
  experiment: z.string().optional(),
  locks: z.array(z.string()),
  holds: z.array(hold),
})

export type Hold = z.infer<typeof hold>
export type RunRecord = z.infer<typeof record>

export function journalFolder(env: Variables): string {
  const state = env.XDG_STATE_HOME || join(env.HOME || homedir(), '.local', 'state')
  return resolve(env.CHAOS_STATE_DIR || join(state, 'chaos-action'), 'journal')
}

const BOOT_ID = '/proc/sys/kernel/random/boot_id'
const bootId = () => (fs.existsSync(BOOT_ID) ? fs.readFileSync(BOOT_ID, 'utf8').trim() : '')

/** Tells a process from a later one with the same id, after a reboot too; undefined when there is none. */
function birthOf(pid: number): string | undefined {
  try {
    if (process.platform !== 'linux') return process.kill(pid, 0) && ''
    const fields = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ')
    return fields[0] === 'Z' ? undefined : `${bootId()}:${fields[19]}`
  } catch {
    return undefined
  }
}

/** Identifies this process by its pid and start time, in the same form as `ownerOf`. */
export const thisProcess = () => `${process.pid} ${birthOf(process.pid) ?? ''}`

export const ownerOf = ({ pid, born }: RunRecord) => `${pid} ${born}`

export const isLive = (run: RunRecord) => birthOf(run.pid) === run.born

/** What a journal lists is run as root, so nobody else may be able to write one. */
function assertPrivate({ uid, mode }: fs.Stats): void {
  if (!process.getuid) return
  if (uid !== process.getuid()) throw new Error('it belongs to another user')
  if (mode & 0o022) throw new Error('other users can write to it')
}

/** Checks the file that was opened, since whoever owns a folder above it could swap the path. */
function readPrivate(path: string): string {
  const file = fs.openSync(path, 'r')
  try {
    assertPrivate(fs.fstatSync(file))
    return fs.readFileSync(file, 'utf8')
  } finally {
    fs.closeSync(file)
  }
}

const unusable = (folder: string, error: unknown) =>
  new ChaosError(
    `The journal folder ${folder} cannot be used: ${messageOf(error)}.`,
    `No fault runs without a journal. ${shortageHint(error) ?? ''}Set CHAOS_STATE_DIR to a folder that you, and only you, can write to.`,
  )

/** This machine's runs, live or dead. A file that cannot be read is reported and left in place. */
export function readRuns(folder: string, warn: (message: string) => void = () => undefined): RunRecord[] {
  let names: string[]
  try {
    assertPrivate(fs.statSync(folder))
    names = fs.readdirSync(folder).filter((name) => name.endsWith('.json'))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return []
    throw unusable(folder, error)
  }
  return names.flatMap((name) => {
    try {
      const run = record.parse(JSON.parse(readPrivate(join(folder, name))))
      if (run.machine === hostname()) return [run]
      const held = run.holds.map(({ what }) => what).join(', ')
      const advice = 'If that was this machine, set "machine" in it to the present name and run `chaos-action stop`.'
      if (held)
        warn(
          `The journal ${join(folder, name)} is not swept: it lists ${held}, from the host ${run.machine}. ${advice}`,
        )
      return []
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return []
      const malformed = error instanceof z.ZodError || error instanceof SyntaxError
      const why = malformed ? 'this version cannot read it' : messageOf(error)
      warn(`The journal ${join(folder, name)} is not swept: ${why}. Check what it lists, then delete it.`)
      return []
    }
  })
}

export class Journal {
  readonly stopFile: string
  readonly file: string
  private closed = false

  constructor(
    private readonly folder: string,
    readonly record: RunRecord,
  ) {
    this.file = join(folder, `${record.run}.json`)
    this.stopFile = join(folder, `${record.run}.stop`)
  }

  static begin(folder: string, run: string, cwd: string): Journal {
    const owner = { machine: hostname(), pid: process.pid, born: birthOf(process.pid) ?? '' }
    const started_at = new Date().toISOString()
    const journal = new Journal(folder, { version: 1, run, ...owner, started_at, cwd, locks: [], holds: [] })
    journal.save()
    return journal
  }

  /** Claims the targets, in place of any claimed before. */
  async lock(experiment: string, locks: string[]): Promise<void> {
    for (let attempt = 1; !this.closed; attempt++) {
      // Write, then look: of two runs that race, at least one sees the other.
      Object.assign(this.record, { experiment, locks })
      this.save()
      const rival = readRuns(this.folder).find(
        (run) =>
          run.run !== this.record.run &&
          run.locks.some((key) => locks.includes(key)) &&
          (isLive(run) || run.holds.length > 0),
      )
      if (!rival) return
      this.record.locks = []
      this.save()
      if (attempt === 3) throw conflict(rival, locks)
      await pause(Math.random() * 100)
    }
  }

  add(entry: Hold): void {
    this.record.holds.push(entry)
    try {
      this.save()
    } catch (error) {
      this.record.holds.pop()
      throw error
    }
  }

  remove(entry: Hold): void {
    this.record.holds = this.record.holds.filter((other) => other !== entry)
    try {
      this.save()
    } catch {
      // The change is gone. A stale entry only costs a later sweep one read-back.
    }
  }

  /** Deletes the file, unless something in it is still to be undone. */
  close(): void {
    this.closed = true
    const isEmpty = this.record.holds.length === 0
    // Also remove the temporary file that a run leaves if it is killed while saving.
    const files = [this.stopFile, `${this.file}.${this.record.pid}`, ...(isEmpty ? [this.file] : [])]
    this.changing(() => files.forEach((file) => fs.rmSync(file, { force: true })))
    if (isEmpty) return
    // Mark the run as dead, so that what it left can be swept even if its process lives on, as the MCP server does.
    this.record.born = 'ended'
    this.save()
  }

  /** Asks its run to end. */
  askToStop(): void {
    this.changing(() => fs.writeFileSync(this.stopFile, ''))
  }

  private save(): void {
    this.changing(() => {
      fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 })
      assertPrivate(fs.statSync(this.folder))
      writeWhole(this.file, JSON.stringify(this.record), 0o600)
    })
  }

  private changing(change: () => void): void {
    try {
      change()
    } catch (error) {
      throw unusable(this.folder, error)
    }
  }
}

function conflict(rival: RunRecord, locks: string[]): ChaosError {
  const target = rival.locks.find((key) => locks.includes(key)) ?? ''
  if (!isLive(rival)) {
    const hint = 'Run `chaos-action stop`: it tries again, and prints the commands to remove it by hand.'
    return new ChaosError(`Run ${rival.run} left a fault on ${target} that could not be removed.`, hint)
  }
  return new ChaosError(
    `Another run holds ${target}: "${rival.experiment}", run ${rival.run}, pid ${rival.pid}.`,
    'Wait for it to end, or end it with `chaos-action stop`.',
    { kind: 'retryable', verdict: 'blocked' },
  )
}
