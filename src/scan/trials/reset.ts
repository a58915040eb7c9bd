import { NO_CONNECTION, recovers } from './conditions.js'
import type { TrialType } from './trial-type.js'

export const reset: TrialType = {
  id: 'reset',
  phrase: 'resets',
  traits: ['instant', 'brief'],
  fault: { type: 'connection_reset' },
  length: 500,
  needsNoTraffic: true,
  whyIdle: NO_CONNECTION,
  outcome: recovers,
}
