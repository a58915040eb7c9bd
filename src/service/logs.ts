import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Secrets } from '../runtime/secrets.js'

const slug = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)
    .replace(/^-|-$/g, '') || 'unnamed'

/** Writes processes' output under the report folder, each to a file of its own. */
export class LogFiles {
  private readonly taken = new Set<string>()

  constructor(
    private readonly reportDir: string,
    private readonly secrets: Secrets,
  ) {}

  /** Returns the file's path from the report folder. The output was masked before it was cut. */
  write(experiment: string, process: string, output: string): string {
    const stem = `logs/${slug(this.secrets.hide(experiment))}--${slug(this.secrets.hide(process))}`
    let path = `${stem}.log`
    for (let copy = 2; this.taken.has(path); copy++) path = `${stem}-${copy}.log`
    this.taken.add(path)
    mkdirSync(join(this.reportDir, 'logs'), { recursive: true })
    writeFileSync(join(this.reportDir, path), output && `${output}\n`)
    return path
  }
}

/** The files of ours that an earlier result names. Whatever else is in `logs/` may be the user's own. */
export const logsNamedIn = (result: string) =>
  [...result.matchAll(/"log": "(logs\/[\p{L}\p{N}-]+\.log)"/gu)].flatMap(([, path]) => path ?? [])
