import type { Crash } from '../crash-reading.js'
import type { Reading } from '../reading.js'
import type { FindingType } from './finding-type.js'

const OF_AN_OVERLAY = /EROFS|EXDEV|EOVERFLOW|ENOSPC|read-only file|cross-device|value too large|no space left/i

/**
 * Another crash of the same program and status says which this is, if its log was lost. So does another try of its trial
 * if it ended with status 0: the last error in its log may be any, and ending twice is what confirms it.
 */
function errorOf(own: Crash, trial: Reading['trial'], readings: Reading[]): string {
  if (own.isFailure && !own.lacksLog) return own.error
  const alike = readings
    .flatMap((other) => (own.lacksLog || other.trial === trial ? (other.crash ?? []) : []))
    .filter(({ event, status }) => event === own.event && status === own.status)
  return (alike.find(({ isExplained }) => isExplained) ?? own).error
}

export const crash: FindingType = {
  id: 'crash',
  level: 'error',
  promise: 'nothing crashes',
  isDamage: true,
  detect: ({ crash, trial }, { readings }) =>
    crash && {
      isSure: crash.isFailure,
      needsAlone: crash.isLate !== false || OF_AN_OVERLAY.test(crash.output),
      error: errorOf(crash, trial, readings),
      effect: crash.message,
      evidence: [crash.how],
      output: crash.output,
    },
  fix: (name) =>
    `Handle the errors of the ${name} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,
}
