import type { Secrets } from '../runtime/secrets.js'

const slug = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)
    .replace(/^-|-$/g, '') || 'unnamed'

/** Writes a file under a name that is free, and returns its path from the report folder. */
type Add = (stem: string, extension: string, text: string) => string

/** Writes processes' output under the report folder, each to a file of its own. */
export class LogFiles {
  constructor(
    private readonly folder: { add: Add },
    private readonly secrets: Secrets,
  ) {}

  /** Returns the file's path from the report folder. The output was masked before it was cut. */
  write(experiment: string, process: string, output: string): string {
    const stem = `logs/${slug(this.secrets.hide(experiment))}--${slug(this.secrets.hide(process))}`
    const path = this.folder.add(stem, '.log', output && `${output}\n`)
    this.secrets.spare(path)
    return path
  }
}
