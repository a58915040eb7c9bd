import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Workflow } from '../model/workflow.js'

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder))
}

/** The root of the repository that a run belongs to, or the working folder outside one. */
export const rootOf = ({ cwd, workflow }: { cwd: string; workflow?: Workflow }) =>
  workflow?.workspace ?? repositoryOf(cwd) ?? cwd
