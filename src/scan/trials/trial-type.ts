import type { RelayEffect } from '../../model/dependency.js'
import type { ScanSettings } from '../../model/scan.js'
import type { Case, Subject } from '../case.js'
import { FIRST_BURST, type Reading } from '../reading.js'
import type { TrialInfo } from '../traits.js'

/** Long enough for a retry storm to show, after a client's first burst. */
export const USUAL_LENGTH = FIRST_BURST + 1500

export interface TrialType extends TrialInfo {
  /** As an experiment's file gives it, without its dependency. The policy judges this. */
  fault: { type: string } & Record<string, unknown>
  /** What the relay does, if that is not what the fault does. */
  effect?(subject: Subject, settings: Pick<ScanSettings, 'patience'>): RelayEffect | undefined
  /** For how long from the first traffic that the fault meets every request must have its outcome. */
  length: number
  /** It begins between two requests, so that it is sure to break a connection that is idle. */
  beginsIdle?: true
  /** How long the fault stays on at least, if that is longer. */
  lasts?(settings: Pick<ScanSettings, 'patience' | 'outage'>): number
  /** Why it does not apply, as far as is known yet. By default it is made on every dependency. */
  whyNot?(dependency: Case): string | undefined
  /** Only the delay tells for sure whether it applies. */
  waitsForDelay?: true
  /** For a fault that may well meet nothing: why it then did not apply. */
  whyIdle?: string
  /** It needs only a connection, so a copy can make it though there is little traffic. */
  needsNoTraffic?: true
  /** Its cell when it shows no finding. By default that says how the probes fared. */
  outcome?(reading: Reading): string | undefined
}
