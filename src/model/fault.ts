import type { Scope } from './network.js'
import type { RelayStep, Step } from './step.js'
import type { Pod, Site } from './target.js'

/** How a fault picks what it hits on a machine, other than by name. The pids are as that machine sees them. */
export interface Aim {
  pids?: number[]
  ports?: number[]
  addresses?: string[]
  /** The paths of Unix sockets. */
  sockets?: string[]
}

interface Unknown {
  why: string
  hint: string
  /** What it cannot exceed, if that much is known. A limit above this allows it. */
  atMost?: number
}

/** What a fault asks of its target. The policy's limits apply to this, whatever the fault's type. */
export interface Demand {
  /** `cores` are those of the target, on which its workers add up. */
  cpu?: { intensity: number; workers?: number; cores?: number; machineCores?: number }
  memory?: { share?: number; bytes?: number; available?: number }
  latency?: number
  interfaces?: string[]
  /** What cannot be worked out, and why. A policy that limits it refuses the fault. */
  unknown?: Partial<Record<'cpu' | 'memory' | 'latency' | 'names', Unknown>>
  /** What it reaches besides its site. */
  hosts?: string[]
  namespaces?: string[]
  services?: string[]
  aim?: Aim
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
  /** The processes of the background command with that name. */
  pidsOf: (command: string) => number[]
}

/** What the judge must know about the way in which a fault acts. */
export interface FaultTraits {
  /** A kill: having been seen once is enough. */
  once?: boolean
  /** A kill with nothing to undo: recovery is timed from the kill. */
  instant?: boolean
  /** It needs a moment to reach its strength. */
  gradual?: boolean
  /** It takes pods down, so the Ready count must come back. */
  takesPods?: boolean
  /** TCP retransmits ever more slowly under it, which delays recovery. */
  dropsPackets?: boolean
  /** Published ports that the target will not have again afterwards, so that no client of them can recover. */
  losesPorts?: number[]
}

export interface FaultPlan {
  mechanism: string
  steps: Step[]
  demand?: Demand
  traits?: FaultTraits
  /** Harm starts while it is being applied, so the during phase must begin first. */
  abrupt?: boolean
  /** The ids of the local processes and containers that it kills, or whose descendants it kills. */
  victims?: string[]
  /** It must be planned again once the background commands are ready. */
  deferred?: boolean
}

/** A fault type with its parameters filled in. */
export interface Fault {
  type: string
  summary: string
  confirm: boolean
  /** It has code of the user's for a machine to run, in a field that does not declare that it holds shell. */
  carriesCode?: boolean
  /** What is known before the target is contacted. */
  demand: Demand
  scope?: Scope
  proxy?: Pick<RelayStep, 'listen' | 'upstream'>
  dependency?: string
  /** It must read HTTP. */
  readsHttp?: boolean
  load?: { probe: string; rate: number }
  /** The background commands that it is meant to end. Absent if its type cannot name any. */
  ends?: string[]
  /** The background command that it names. */
  command?: string
  /** The background commands that it has ended are started again. */
  restarts?: boolean
  /** The probes are not expected to use what it breaks. */
  indirect?: boolean
  /** It selects its own pods, so the target's selector is not used. */
  selectsPods?: boolean
  plan(on: PlanContext): Promise<FaultPlan>
}
