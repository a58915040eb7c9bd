// Where a run's files go: the report folder, or a subfolder of it if a file of the user's is in the way.
import { createHash, randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { AUDIT_FILE } from '../audit/log-file.js'
import { ChaosError, messageOf, shortageHint } from '../model/errors.js'
import { writeWhole } from '../runtime/files.js'
import {
  earlierExports,
  earlierReports,
  entryAt,
  foreignReport,
  hasOwnAudit,
  isAuditForeign,
  isFolderOrFree,
} from './own-files.js'

const SUBFOLDER = 'chaos-action'

const digestOf = (content: string | Buffer) => createHash('sha256').update(content).digest('hex')

function remove(folder: string, paths: string[]): void {
  for (const path of paths) rmSync(join(folder, path), { force: true })
}

interface Options {
  /** The folder that the user named. */
  root: string
  /** For runs at the same time, which share only the audit log: the name of this one's own folder. */
  run?: string
  /** `obstacle` is the path of what was in the way. */
  onMove: (obstacle: string, folder: string) => void
}

export class ReportFolder {
  /** The root or its subfolder. The audit log is here. */
  private home: string
  /** The logs and experiments of this run, each with a digest of what was written. */
  private readonly added = new Map<string, string>()
  private hasExported = false

  constructor(private readonly options: Options) {
    this.home = options.root
  }

  get path(): string {
    return this.reportsIn(this.home)
  }

  get hasMoved(): boolean {
    return this.home !== this.options.root
  }

  /** Shows that the folder can be written to. Old reports go, or they would pass for this run's if it is killed. */
  open(): void {
    this.writing(() => {
      mkdirSync(this.home, { recursive: true })
      remove(this.path, earlierReports(this.path))
      this.makeWay()
      mkdirSync(this.path, { recursive: true })
      const trial = join(this.path, randomUUID())
      writeFileSync(trial, '', { flag: 'wx' })
      rmSync(trial)
    })
  }

  /** A log of ours in the root goes on when the reports have moved, so that its history has no gap. */
  auditLogs(): string[] {
    const { root } = this.options
    this.writing(() => this.makeWay())
    return [this.home, ...(this.hasMoved && hasOwnAudit(root) ? [root] : [])].map((one) => join(one, AUDIT_FILE))
  }

  /** Writes a file under a name that is free, and returns its path from the folder. */
  add(stem: string, extension: string, text: string): string {
    this.makeWay()
    let path = stem + extension
    for (let copy = 2; this.added.has(path) || entryAt(join(this.path, path)); copy++)
      path = `${stem}-${copy}${extension}`
    this.create(path, text)
    return path
  }

  /** Exported experiments are not cleared with the reports, since the next run may be running one of them. */
  clearExports(): void {
    if (this.hasExported) return
    this.hasExported = true
    for (const folder of new Set([this.reportsIn(this.options.root), this.path])) remove(folder, earlierExports(folder))
  }

  /** The same for only these paths. */
  clearSomeExports(paths: string[]): void {
    const isOld = (path: string) => paths.includes(path) && !this.added.has(path)
    remove(this.path, earlierExports(this.path).filter(isOld))
  }

  /** Writes reports, by name. The way is made once for all, so that they stay together. */
  write(reports: Record<string, () => string>): void {
    this.writing(() => this.makeWay())
    for (const [name, render] of Object.entries(reports)) {
      const text = render()
      this.writing(() => {
        // The project's own tests may have emptied or removed the folder.
        mkdirSync(this.path, { recursive: true })
        writeWhole(join(this.path, name), text)
      })
    }
  }

  private reportsIn(home: string): string {
    return join(home, this.options.run ?? '')
  }

  private create(path: string, content: string | Buffer): void {
    const file = join(this.path, path)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, content, { flag: 'wx' })
    this.added.set(path, digestOf(content))
  }

  private obstacleIn(home: string): string | undefined {
    if (isAuditForeign(home)) return join(home, AUDIT_FILE)
    const name = foreignReport(this.reportsIn(home))
    return name && join(this.reportsIn(home), name)
  }

  /** Asked before each write, since a check or a `setup` may write into the folder while we run. */
  private makeWay(): void {
    const obstacle = this.obstacleIn(this.home)
    if (obstacle === undefined) return
    const from = this.path
    this.home = this.freeSubfolder()
    for (const [path, digest] of this.added) {
      const file = join(from, path)
      const content = isFolderOrFree(dirname(file)) && entryAt(file)?.isFile() ? readFileSync(file) : undefined
      if (!content || digestOf(content) !== digest) continue
      this.create(path, content)
      rmSync(file)
    }
    this.options.onMove(obstacle, this.path)
  }

  private freeSubfolder(): string {
    for (let copy = 1; ; copy++) {
      const home = join(this.options.root, copy === 1 ? SUBFOLDER : `${SUBFOLDER}-${copy}`)
      const folder = this.reportsIn(home)
      if (home === this.home || !isFolderOrFree(home)) continue
      remove(folder, [...earlierReports(folder), ...(this.hasExported ? earlierExports(folder) : [])])
      if (!this.obstacleIn(home) && ![...this.added.keys()].some((path) => entryAt(join(folder, path)))) return home
    }
  }

  private writing(work: () => void): void {
    try {
      work()
    } catch (error) {
      throw new ChaosError(
        `The reports cannot be written to ${this.path}: ${messageOf(error)}.`,
        `${shortageHint(error) ?? ''}Set report-dir to a folder that you can write to.`,
      )
    }
  }
}
