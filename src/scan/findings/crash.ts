import type { Crash } from '../crash-reading.js'
import type { Reading } from '../reading.js'
import type { FindingType } from './finding-type.js'

const OF_AN_OVERLAY = /EROFS|EXDEV|EOVERFLOW|ENOSPC|read-only file|cross-device|value too large|no space left/i

/** A crash whose last words were lost is no new one, if the same program has ended with the same status and said why. */
function errorOf({ lacksLog, error, message, status }: Crash, readings: Reading[]): string {
  const isAlike = ({ crash }: Reading) => crash?.status === status && crash?.message.startsWith(`${message}: `)
  return lacksLog ? (readings.find(isAlike)?.crash?.error ?? error) : error
}

export const crash: FindingType = {
  id: 'crash',
  level: 'error',
  promise: 'nothing crashes',
  isDamage: true,
  detect: ({ crash }, { readings }) =>
    crash && {
      isSure: crash.isFailure,
      needsAlone: crash.isLate !== false || OF_AN_OVERLAY.test(crash.output),
      error: errorOf(crash, readings),
      effect: crash.message,
      evidence: [crash.how],
      output: crash.output,
    },
  fix: (name) =>
    `Handle the errors of the ${name} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,
}
