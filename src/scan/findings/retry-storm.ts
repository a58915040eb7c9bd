import { formatValue } from '../../schema/units.js'
import { hasTrait, loadMultipleIn, triesOf, type Case } from '../case.js'
import type { Reading } from '../reading.js'
import type { FindingType } from './finding-type.js'

// A retry storm is more than this multiple of the usual load.
const STORM = 5

/**
 * A storm may take so much of the machine that requests queue. That try counts if the next, with one request at a time,
 * has as many calls for each. Neither is enough alone: one may be a backlog, and the other a loop that needs no request.
 */
function underFullLoad(reading: Reading, { subject, readings }: Case): Reading {
  const queued = triesOf(readings, reading.trial).find(({ state }) => state === 'queued')
  const multiple = loadMultipleIn(reading, subject)
  return queued && multiple <= STORM && multiple > STORM * Number(reading.load?.pace) ? queued : reading
}

export const retryStorm: FindingType = {
  id: 'retry_storm',
  level: 'error',
  promise: 'retries stay few',
  // It is the same retry loop, whichever trial sets it off.
  confirmsAcrossTrials: true,
  detect(reading, dependency) {
    const shown = underFullLoad(reading, dependency)
    const { trial, load } = shown
    const multiple = loadMultipleIn(shown, dependency.subject)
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
