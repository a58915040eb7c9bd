import type { ExperimentResult, Phase } from './result.js'
import type { ScanTable } from './scan.js'

export interface TrialProgress {
  /** A trial that has not ended is `running` or `waiting` in it. */
  table: ScanTable
  /** Such as "redis/hang". */
  running: string[]
  done: number
  total: number
  left: number
}

export type RunEvent =
  | { type: 'warning'; message: string }
  | { type: 'experiment'; name: string }
  | { type: 'phase'; phase: Phase | 'setup'; length?: number }
  /** Several times a second. The figures are for the last second, from the worst probe. */
  | {
      type: 'progress'
      phase: Phase | 'setup'
      left?: number
      latency?: number
      errorRate?: number
      waitingFor?: string
    }
  /** What a scan or a climb has just learned. */
  | { type: 'step'; text: string; isInTable?: true }
  /** Each second of a scan. */
  | ({ type: 'trials' } & TrialProgress)
  | { type: 'outcome'; result: ExperimentResult }

/** For a run of many trials, whose phases would only crowd out what each showed. */
export const quietly = (emit: (event: RunEvent) => void) => (event: RunEvent) => {
  if (event.type === 'progress') emit({ ...event, left: undefined })
  else if (event.type !== 'phase' || ['preflight', 'setup'].includes(event.phase)) emit(event)
}

/** For a scan, whose `trials` say how far it is once the service is ready. */
export const forScan = (emit: (event: RunEvent) => void) =>
  quietly((event) => {
    if (event.type !== 'progress' || event.phase === 'ready') emit(event)
  })
