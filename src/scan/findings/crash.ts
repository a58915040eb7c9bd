import type { FindingType } from './finding-type.js'

const OF_AN_OVERLAY = /EROFS|EXDEV|EOVERFLOW|ENOSPC|read-only file|cross-device|value too large|no space left/i

export const crash: FindingType = {
  id: 'crash',
  level: 'error',
  promise: 'nothing crashes',
  isDamage: true,
  detect: ({ crash }) =>
    crash && {
      isSure: crash.isFailure,
      needsAlone: crash.isLate !== false || OF_AN_OVERLAY.test(crash.output),
      error: crash.error,
      effect: crash.message,
      evidence: [crash.how],
      output: crash.output,
    },
  fix: (name) =>
    `Handle the errors of the ${name} client, also on idle connections. In Node, catch each promise, and listen for 'error' on the client, the pool and each connection taken from it.`,
}
