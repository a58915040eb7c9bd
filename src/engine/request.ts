// What a front hands to the engine.
import type { Selection } from '../config/select.js'
import type { Variables } from '../model/environment.js'
import type { ChaosError } from '../model/errors.js'
import type { RunEvent } from '../model/events.js'
import type { Problem } from '../model/result.js'
import type { Workflow } from '../model/workflow.js'

export interface Request extends Selection {
  /** `authorize` asks the policy alone, and contacts no target. */
  mode: 'authorize' | 'plan' | 'run'
  environment?: string
  safetyConfig?: string
  /** Everything, or the experiments with these names. */
  confirm?: boolean | string[]
  changeTicket?: string
  monitoringUrl?: string
  monitor?: boolean
  compareTo?: string
  reportDir: string
  /** The reports go to `<reportDir>/<run>`, so that runs at the same time share only the audit log. */
  folderPerRun?: boolean
  /** What the front found wrong with its own arguments, so that this too gets a result. */
  mistakes?: Problem[]
  /** Why the front will not let it go on, so that this too is audited. */
  refusal?: ChaosError
}

export interface World {
  cwd: string
  env: Variables
  /** Ends the run. Its reason is a ChaosError. */
  signal: AbortSignal
  emit: (event: RunEvent) => void
  workflow?: Workflow
  /** Asks a person to confirm, when there is one to ask. */
  ask?: (question: string) => Promise<boolean>
  /** Installs Debian packages on this machine. */
  install?: (packages: string[]) => Promise<void>
}

/** How the MCP server was started. An agent cannot change these. */
export interface McpOptions extends Pick<
  Request,
  'environment' | 'safetyConfig' | 'changeTicket' | 'monitoringUrl' | 'reportDir'
> {
  version: string
  allowRun: boolean
  allowShell: boolean
}
