import { NO_CONNECTION, recovers } from './conditions.js'
import type { TrialType } from './trial-type.js'

export const halfOpen: TrialType = {
  id: 'half_open',
  phrase: 'leaves connections half open',
  traits: ['instant', 'brief', 'lasting', 'silence'],
  fault: { type: 'network_partition', action: 'drop' },
  effect: () => ({ kind: 'half_open' }),
  length: 500,
  beginsIdle: true,
  needsNoTraffic: true,
  whyIdle: NO_CONNECTION,
  whyNot({ subject: { address, usual, canDropPackets } }) {
    if (usual?.hasLastingConnection === false) return NO_CONNECTION
    if (/^[/@]/.test(address)) return 'it is a Unix socket'
    // A relay that is only silent still answers keep-alives, and so takes a fair defence away.
    return canDropPackets ? undefined : 'its packets cannot be dropped without root'
  },
  outcome: recovers,
}
