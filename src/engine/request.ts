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
  /** For the demo, which touches only its own processes: no cloud is asked, and a scan looks for no dependencies. */
  contained?: boolean
  /** Each experiment runs so many times. */
  repeat?: number
  shard?: { index: number; count: number }
  /** The folders of shards, which are put together in place of running anything. */
  merge?: string[]
  compareTo?: string
  reportDir: string
  /** The reports go to `<reportDir>/<run>`, so that runs at the same time share only the audit log. */
  folderPerRun?: boolean
  /** What the front found wrong with its own arguments, passed in so that they are reported in a result. */
  mistakes?: Problem[]
  /** The front's own reason to refuse the run, passed in so that it reaches the audit log. */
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
