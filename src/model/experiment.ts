import type { Criterion, ManualCheck } from '../schema/criterion.js'
import type { Fault } from './fault.js'
import type { Probe } from './probe.js'
import type { Target } from './target.js'

export interface Window {
  start_after: number
  duration: number
}

export interface ScheduledFault extends Fault, Window {
  target: Target
}

export interface Check {
  name: string
  run: string
  baseline: boolean
}

export interface Experiment {
  name: string
  file: string
  line: number
  description?: string
  tags: string[]
  target: Target
  data_classification?: string
  justification?: string
  faults: ScheduledFault[]
  probes: Probe[]
  checks: Check[]
  background: string[]
  success_criteria: (Criterion | ManualCheck)[]
  stop_conditions: Criterion[]
  duration: number
  ready_timeout: number
  warmup: number
  baseline: number
  recovery_timeout: number
  noise_floor: number
  /** As written, with variables expanded: for the audit log and the policy's `experiment_schema`. */
  document: unknown
}

export const MAX_REQUEST_RATE = 20_000

export const concurrent = (a: Window, b: Window) =>
  a.start_after < b.start_after + b.duration && b.start_after < a.start_after + a.duration
