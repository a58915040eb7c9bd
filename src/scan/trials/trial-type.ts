import type { ScanSettings } from '../../model/scan.js'
import type { Case } from '../case.js'
import { FIRST_BURST, type Reading, type TrialInfo } from '../reading.js'

/** Long enough for a retry storm to show, after a client's first burst. */
export const USUAL_LENGTH = FIRST_BURST + 1500

export interface TrialType extends TrialInfo {
  /** As an experiment's file gives it, without its dependency. */
  fault: { type: string } & Record<string, unknown>
  /** For how long from the first traffic that the fault meets every request must have its outcome. */
  length: number
  /** It begins between two requests, so that it is sure to break a connection that is idle. */
  beginsIdle?: true
  /** How long the fault stays on at least, if that is longer. */
  lasts?(settings: Pick<ScanSettings, 'patience'>): number
  /** As far as is known yet: it is asked again after the delay. By default it is made on every dependency. */
  applies?(dependency: Case): boolean
  /** Its cell when it shows no finding. By default that says how the probes fared. */
  outcome?(reading: Reading): string | undefined
}
