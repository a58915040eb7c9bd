// The files under experiments/ in the report folder.
import { join } from 'node:path'
import { stringify } from 'yaml'
import { variablesNote, withSecretVariables } from '../../config/secret-variables.js'
import type { Secrets } from '../../runtime/secrets.js'
import { EXPERIMENTS, EXPORT_MARK } from '../own-files.js'
import type { ReportFolder } from '../report-folder.js'

export class ExportedFiles {
  constructor(
    private readonly folder: ReportFolder,
    private readonly secrets: Secrets,
  ) {}

  /** Removes those of an earlier run: all, or those with these names. */
  clear(stems?: string[]): void {
    if (stems) this.folder.clearSomeExports(stems.map((stem) => `${EXPERIMENTS}/${stem}.yml`))
    else this.folder.clearExports()
  }

  /** `path` is from the report folder. */
  fullPath(path: string): string {
    return join(this.folder.path, path)
  }

  /** One that a shard has exported. */
  copy(stem: string, text: string): string {
    return this.folder.add(`${EXPERIMENTS}/${stem}`, '.yml', text)
  }

  /** Returns its path from the report folder. */
  write(stem: string, experiment: object): string {
    const { document, variables } = withSecretVariables(experiment, this.secrets)
    const text = stringify(document, { lineWidth: 0, aliasDuplicateObjects: false })
    return this.copy(stem, EXPORT_MARK + variablesNote(variables) + text)
  }
}
