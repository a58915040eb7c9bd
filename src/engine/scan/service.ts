// What a scan needs of the service, which is a real one or a simulated one. Dependencies go by their subjects' ids.
import type { Work } from '../../model/work.js'
import type { Experiment } from '../../model/experiment.js'
import type { History } from '../../model/history.js'
import type { Problem } from '../../model/result.js'
import type { AbortScope } from '../../runtime/abort-scope.js'
import type { Subject } from '../../scan/case.js'
import type { Activity } from '../../scan/reading.js'
import type { TrialType } from '../../scan/trials/trial-type.js'
import type { Runtime } from '../run/runtime.js'
import type { Stage } from '../run/stage.js'
import type { Trial } from '../run/trial.js'

export type Refusal = Pick<Problem, 'message' | 'hint'>
export type PlannedTrial = Pick<Trial, 'faults' | 'duration'>

/** What a trial needs if traffic comes at once, the most that it can take, and how long faults have been on so far. */
export interface Budget {
  needed: number
  longest: number
  spent: number
}

/** What runs of the service, without its dependencies. The stage goes on through all of this. */
export interface ServiceProcesses {
  /** Gives a way to read their memory, in bytes. */
  meter(stage: Stage): () => number
  /** Ends what dials that dependency. Gives what starts it again, and then tells whether any of it has ended. */
  halt(stage: Stage, id: string): Promise<{ launch(): Promise<void>; hasLostAny(): boolean }>
  /** Sends the signal that a deploy sends. Gives what tells whether they have all ended, if there was any to get it. */
  terminate(stage: Stage): Promise<(() => boolean) | undefined>
}

/** The first start of the service, or a copy of it. */
export interface ServiceCopy {
  readonly subjects: Subject[]
  readonly canRestart: boolean
  /** Each resolves once the service is ready. */
  discover(): Promise<Stage>
  restart(experiment: Experiment): Promise<Stage>
  /** Called once for each stage, before its baseline. */
  settle(stage: Stage): Promise<void>
  /** Takes in the dependencies that have appeared. Some get their relay only with another start. */
  update(stage: Stage): Promise<{ needsRestart: boolean }>
  plan(subject: Subject, trial: TrialType, budget: Budget): Promise<PlannedTrial | Refusal>
  refusalOfStop(): Promise<Refusal | undefined>
  /** By id, with those that have only just been dialled. */
  work(): Promise<Map<string, Work>>
  readonly processes: ServiceProcesses
  activityOf(id: string): Promise<Activity>
  /** `idle` is the running total of all cores' time. */
  machine(): { cores: number; idle: number; freeMemory: number }
  withoutJobs(history: History): History
  stop(): Promise<void>
}

/** Whatever goes wrong with it ends its runtime's scope, and no other. */
export interface NewCopy {
  runtime: Runtime
  /** Makes its sandbox. */
  open(): Promise<ServiceCopy>
  close(): Promise<void>
}

export interface ServiceUnderScan extends ServiceCopy {
  readonly seesLateDependencies: boolean
  /** The policy's limit on how long faults are on in all. */
  readonly mostFaultTime: number
  /** Why no copy may run beside it, if none may. */
  readonly whyAlone: string | undefined
  /** The time is a running total, and memory is in bytes. */
  usage(): { cpu: number; memory: number }
  /** Unlike `subjects`, this needs no `update`. */
  hasDialled(id: string): boolean
  /** The copy ends with `scope`. */
  copy(experiment: Experiment, scope: AbortScope): NewCopy
  /** The present start's end, if it has ended, was the copies' doing. */
  excuseExits(): void
}
