import type { Scope } from './network.js'
import type { RelayStep, Step } from './step.js'
import type { Pod, Site } from './target.js'

/** What a fault asks of its target. The policy's limits apply to this, whatever the fault's type. */
export interface Demand {
  cpu?: { intensity: number; workers?: number; machineCores?: number }
  memory?: { share?: number; bytes?: number; available?: number }
  latency?: number
  interfaces?: string[]
  /** What it reaches besides its site. */
  hosts?: string[]
  namespaces?: string[]
  services?: string[]
  /** Pods that it may hit, and at most how many of them. */
  pods?: { candidates: Pod[]; most: number }
  /** Pods on the other side of a network fault. */
  peers?: Pod[]
}

export interface PlanContext<S extends Site = Site> {
  site: S
  /** Names the run, and this fault within it. */
  run: string
  tag: string
  duration: number
  /** The cores that the policy keeps free. */
  keptCores: number
  inWorkflow: boolean
  /** The experiment's background commands have yet to start. */
  early: boolean
}

export interface FaultPlan {
  mechanism: string
  steps: Step[]
  demand?: Demand
  /** Harm starts while it is being applied, so the during phase must begin first. */
  abrupt?: boolean
  /** A kill with nothing to undo: recovery is timed from the kill. */
  instant?: boolean
  /** It takes pods down, so the Ready count must come back. */
  takesPods?: boolean
  /** It must be planned again once the background commands are ready. */
  deferred?: boolean
}

/** A fault type with its parameters filled in. */
export interface Fault {
  type: string
  summary: string
  confirm: boolean
  /** What is known before the target is contacted. */
  demand: Demand
  scope?: Scope
  proxy?: Pick<RelayStep, 'listen' | 'upstream'>
  load?: { probe: string; rate: number }
  /** It selects its own pods, so the target's selector is not used. */
  selectsPods?: boolean
  plan(on: PlanContext): Promise<FaultPlan>
}
