import { formatRoughly } from '../../schema/units.js'
import { isRecoveryOpen, PROMPT_RECOVERY } from '../recovery.js'
import type { FindingType } from './finding-type.js'

export const slowRecovery: FindingType = {
  id: 'slow_recovery',
  level: 'warning',
  promise: 'the service recovers soon',
  detect({ recoveryTime = 0, probes, stall, wasOnlySlow }, { experiment }) {
    // Requests that hung are worked off afterwards, and that time is of our own making.
    const isOwnTime = !stall && !probes.some(({ hangs }) => hangs)
    if (recoveryTime <= PROMPT_RECOVERY || !isRecoveryOpen(experiment) || !isOwnTime) return undefined
    return { isSure: !wasOnlySlow, effect: `the service came back after ${formatRoughly(recoveryTime)}` }
  },
  fix: (name) =>
    `If that is too long, shorten the time for which the client avoids ${name}: its longest back-off, or that of its circuit breaker.`,
}
