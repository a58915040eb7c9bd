import type { Criterion, ManualCheck } from '../schema/criterion.js'
import type { Dependency } from './dependency.js'
import type { Fault } from './fault.js'
import type { Probe } from './probe.js'
import type { MeasuredPhase } from './result.js'
import { mostSteps, type Range } from './range.js'
import type { ScanSettings } from './scan.js'
import type { Target } from './target.js'

export interface Window {
  start_after: number
  duration: number
}

export interface ScheduledFault extends Fault, Window {
  name?: string
  target: Target
}

export interface BackgroundCommand {
  name: string
  run: string
}

export interface Check {
  name: string
  run: string
  when: MeasuredPhase[]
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
  /** None in a scan, which makes an experiment with one for each trial. */
  faults: ScheduledFault[]
  scan?: ScanSettings
  range?: Range
  /** The same for those from one base or one matrix, which may share a start of the service. */
  family?: string
  /** Of its keys as they are written, its bases' included. */
  digest: string
  isolated: boolean
  known_failure?: { reason: string; until?: string }
  probes: Probe[]
  checks: Check[]
  background: BackgroundCommand[]
  setup: string[]
  teardown: string[]
  /** The path of a Compose file, which brings its override file, or a list of files that is taken as it is. */
  compose?: string | string[]
  dependencies: Dependency[]
  success_criteria: (Criterion | ManualCheck)[]
  stop_conditions: Criterion[]
  recovered_when: Criterion[]
  duration: number
  ready_timeout: number
  warmup: number
  baseline: number
  recovery_timeout: number
  noise_floor: number
  /** Where it runs commands or code of the user's. */
  shell: { path: PropertyKey[]; what: string }[]
  /** As written, with variables expanded: for the policy's `experiment_schema`. */
  document: unknown
  /** The same for the audit log, where a variable that may hold a secret stays `${NAME}`. */
  parameters: unknown
}

export const measurable = ({ success_criteria }: Experiment) =>
  success_criteria.filter((criterion) => criterion.subject !== undefined)

export const checksIn = ({ checks }: Experiment, phase: MeasuredPhase) =>
  checks.filter(({ when }) => when.includes(phase))

/** A check that runs only in the baseline says nothing about the faults, and so is no criterion. */
export const judgedChecks = ({ checks }: Experiment) =>
  checks.filter(({ when }) => when.some((phase) => phase !== 'baseline'))

export const verifying = ({ probes }: Experiment) =>
  probes.filter((probe) => probe.kind === 'request' && probe.verifies)

/** The criterion that a flow's `verify` is. */
export const readBackText = (probe: string) => `${probe}: every acknowledged write is read back`

/** Containers, and more, may come into being once the run has begun. */
export const isProvisioned = ({ setup, compose }: Experiment) => setup.length > 0 || compose !== undefined

/** How long its faults can be on in all. */
export const totalDuration = ({ duration, range }: Experiment) => duration * mostSteps(range)

export const MAX_REQUEST_RATE = 20_000

export const concurrent = (a: Window, b: Window) =>
  a.start_after < b.start_after + b.duration && b.start_after < a.start_after + a.duration
