import { formatValue } from '../../schema/units.js'
import { hasTrait, loadMultipleIn } from '../case.js'
import type { FindingType } from './finding-type.js'

// A retry storm is more than this multiple of the usual load.
const STORM = 5

export const retryStorm: FindingType = {
  id: 'retry_storm',
  level: 'error',
  promise: 'retries stay few',
  // It is the same retry loop, whichever trial sets it off.
  confirmsAcrossTrials: true,
  detect(reading, { subject }) {
    const { trial, load } = reading
    const multiple = loadMultipleIn(reading, subject)
    if (!load || !hasTrait(trial, 'stall', 'outage') || multiple <= STORM) return undefined
    const what = load.of === 'calls' ? 'calls' : 'connects'
    return {
      isSure: false,
      effect: `it got ${Math.round(multiple)}× the ${what}: ${formatValue(Math.round(load.rate), 'per_second')}`,
    }
  },
  fix: (name) =>
    `Make fewer retries to ${name}, as with a retry budget or a circuit breaker. A growing, jittered back-off calms reconnects, but only delays retried calls.`,
}
