import type { ExperimentResult, Phase } from './result.js'

export type RunEvent =
  | { type: 'warning'; message: string }
  | { type: 'experiment'; name: string }
  | { type: 'phase'; phase: Phase; length?: number }
  /** Several times a second. The figures are for the last second, from the worst probe. */
  | { type: 'progress'; phase: Phase; left?: number; latency?: number; errorRate?: number }
  | { type: 'outcome'; result: ExperimentResult }
