import type { Request } from '../engine/request.js'

/** The flags of every command, as commander parses them. */
export interface Flags extends Pick<
  Request,
  | 'environment'
  | 'safetyConfig'
  | 'changeTicket'
  | 'monitoringUrl'
  | 'monitor'
  | 'compareTo'
  | 'reportDir'
  | 'tags'
  | 'only'
  | 'repeat'
  | 'shard'
  | 'confirm'
> {
  experiment?: string[]
  url?: string[]
  start?: string[]
  compose?: string[]
  patience?: string
  header?: string[]
  rate?: string
  readyTimeout?: string
  sandbox?: boolean
  trial?: string[]
  skip?: string[]
  copies?: string
  watch?: string
  liveness?: string
  readiness?: string
  accept?: boolean
  allow?: string[]
  dryRun?: boolean
  report?: boolean
  json?: boolean
  type?: string
  policy?: string
  output?: string
  force?: boolean
  context?: string
  namespace?: string
  allowRun?: boolean
  allowShell?: boolean
}

export function selectionOf(files: string[], flags: Flags) {
  const { experiment = [], tags, only, trial, skip, copies, watch, liveness, readiness } = flags
  const overrides = { trials: trial, skip, copies, watch, liveness, readiness }
  return { experiments: [...files, ...experiment], overrides, tags, only }
}
