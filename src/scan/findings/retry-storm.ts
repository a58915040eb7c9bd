import { formatValue } from '../../schema/units.js'
import { hasTrait } from '../case.js'
import type { FindingType } from './finding-type.js'

// A retry storm is more than this multiple of the usual load.
const STORM = 5

export const retryStorm: FindingType = {
  id: 'retry_storm',
  promise: 'retries stay few',
  // It is the same retry loop, whichever trial sets it off.
  confirmsAcrossTrials: true,
  detect({ trial, load, usualCommands = 0 }, { subject }) {
    if (!load || !hasTrait(trial, 'stall', 'outage')) return undefined
    // A client of Redis, say, may connect once for each command while that is down. That is no more than its usual load.
    const usual = subject.isHttp ? load.usual : Math.max(load.usual, usualCommands)
    if (!usual || load.rate <= STORM * usual) return undefined
    const what = load.of === 'calls' ? 'calls' : 'connects'
    return {
      isSure: false,
      effect: `it got ${Math.round(load.rate / usual)}× the ${what}: ${formatValue(Math.round(load.rate), 'per_second')}`,
    }
  },
  fix: (name) =>
    `Make fewer retries to ${name}, as with a retry budget or a circuit breaker. A growing, jittered back-off calms reconnects, but only delays retried calls.`,
}
