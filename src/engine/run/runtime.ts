import type { RunEvent } from '../../model/events.js'
import type { ExecContext } from '../../model/probe.js'
import type { AbortScope } from '../../runtime/abort-scope.js'
import type { Clock } from '../../runtime/clock.js'
import type { RunningCommand } from '../../service/background.js'

/** The world that a stage runs in. Tests pass a simulated one. */
export interface Runtime {
  clock: Clock
  /** Ends the stage, and any trial on it. */
  scope: AbortScope
  execContext: ExecContext
  emit: (event: RunEvent) => void
  warn: (message: string) => void
  /** The background commands, once they have been started. */
  commands?: RunningCommand[]
}
