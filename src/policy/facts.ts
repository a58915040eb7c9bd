import type { Experiment, Window } from '../model/experiment.js'
import type { Demand } from '../model/fault.js'
import type { ProtectedService } from '../model/policy.js'
import type { Violation } from '../model/result.js'
import type { Approval } from '../model/workflow.js'

/** What an experiment will hit: at first as its file says, and then as its plan found. */
export interface Reach {
  /** Remote hosts, as they are addressed. */
  hosts: string[]
  contexts: string[]
  namespaces: string[]
  /** Every service, host, container and pod name. */
  names: string[]
  /** How many machines, containers and pods get a fault. */
  count: number
  demands: (Window & { site: string; demand: Demand })[]
}

/** Everything that the policy judges. */
export interface Facts {
  experiment: Experiment
  reach: Reach
  discovered: ProtectedService[]
  actor: string
  now: number
  confirmed: boolean
  ticket?: string
  /** Absent outside a workflow job. */
  job?: { approvals: Approval[]; environment?: string; privilegedFork: boolean }
}

/** The violation, if the condition is true. */
export const when = (broken: unknown, violation: Violation): Violation[] => (broken ? [violation] : [])
