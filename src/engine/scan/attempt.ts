// What the ways of making a trial share.
import type { ChaosError } from '../../model/errors.js'
import type { History } from '../../model/history.js'
import type { Reading } from '../../scan/reading.js'
import type { Choice, Timing } from '../../scan/schedule.js'
import type { Runtime } from '../run/runtime.js'
import type { Stage } from '../run/stage.js'
import type { SteadyWork } from './await-work.js'
import type { Rates } from './measuring.js'
import type { PlannedTrial, ServiceCopy } from './service.js'

/** A copy of the service that has had its baseline. */
export interface RunningCopy {
  readonly stage: Stage
  readonly service: ServiceCopy
  readonly runtime: Runtime
  readonly usual: Rates
  readonly steadyWork: SteadyWork
  restart(): Promise<void>
}

export interface Attempt {
  choice: Choice
  timing: Timing
  plan: PlannedTrial
  knownToStall: string[]
}

export interface Made {
  history: History
  reading: Reading
}

/** A fault that could not be applied or removed ends the scan. So does a stop condition, unless a crash set it off. */
export const endsScanOn =
  (stage: Stage) =>
  ({ verdict }: ChaosError) =>
    verdict === 'error' || !stage.hasEnded
