// How long a scan waits for a service to come back.
import type { Experiment } from '../model/experiment.js'
import { isRecord } from '../schema/fields.js'

/** Unless the file says how long to wait, a later recovery is slow, and one after the longest wait is none. */
export const PROMPT_RECOVERY = 30_000
export const LONGEST_RECOVERY = 70_000

export const isRecoveryOpen = ({ document }: Experiment) =>
  isRecord(document) && document.recovery_timeout === undefined
