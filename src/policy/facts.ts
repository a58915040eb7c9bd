import type { Experiment, Window } from '../model/experiment.js'
import type { Demand } from '../model/fault.js'
import type { ProtectedService } from '../model/policy.js'
import type { Violation } from '../model/result.js'
import type { Approval } from '../model/workflow.js'

/** What an experiment will hit: at first as its file says, and then as its plan found. */
export interface Footprint {
  /** Remote hosts, as they are addressed. */
  hosts: string[]
  /** The hosts to which the probes alone send so many requests that it counts as a traffic_spike. */
  flooded: { host: string; rate: number }[]
  contexts: string[]
  namespaces: string[]
  /** Every service, host, container and pod name. */
  names: string[]
  /** How many machines, containers and pods get a fault. */
  count: number
  demands: (Window & {
    demand: Demand
    /** The machines, containers or pods that the fault hits. */
    targets: string[]
    /** The machine whose cores and memory the fault takes. For a container, that is its host. */
    machine: string
  })[]
}

export const SPIKE = 'traffic_spike'

export const describeFlood = ({ host, rate }: Footprint['flooded'][number]) =>
  `the probes send ${host} ${Math.round(rate)} requests a second, which counts as a ${SPIKE}`

/** Everything that the policy judges. */
export interface Facts {
  experiment: Experiment
  footprint: Footprint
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
