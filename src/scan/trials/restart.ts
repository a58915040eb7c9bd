import { recovers } from './conditions.js'
import type { TrialType } from './trial-type.js'

export const restart: TrialType = {
  id: 'restart',
  phrase: 'restarts',
  traits: ['brief', 'lasting'],
  fault: { type: 'network_partition', action: 'reject' },
  effect: () => ({ kind: 'restart' }),
  length: 2000,
  beginsIdle: true,
  needsNoTraffic: true,
  outcome: recovers,
}
