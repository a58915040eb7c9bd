import type { Audit } from '../audit/log.js'
import type { Secrets } from '../runtime/secrets.js'
import type { LogFiles } from '../service/logs.js'
import type { Journal } from '../targets/journal.js'
import type { Sites } from '../targets/sites.js'
import type { Authorizer } from './authorize/authorizer.js'
import type { Request, World } from './request.js'
import type { ExportedFiles } from './scan/exported.js'

/** What the experiments of one suite share. */
export interface Suite {
  run: string
  startedAt: number
  request: Request
  world: World
  authorizer: Authorizer
  audit: Pick<Audit, 'decision' | 'outcome'>
  secrets: Secrets
  logs: LogFiles
  exported: ExportedFiles
  /** Absent unless faults are to be applied. */
  journal?: Journal
  /** Read-only targets that all experiments share while nothing is applied, so that each is looked up once. */
  readOnlySites?: Sites
  nextTag: () => string
}
