import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const down: TrialType = {
  id: 'down',
  phrase: 'is down',
  traits: ['outage', 'refusal'],
  fault: { type: 'network_partition', action: 'reject' },
  length: USUAL_LENGTH,
  beginsIdle: true,
  // A client may give up reconnecting, and retries may pile up, only after some seconds.
  lasts: ({ patience }) => 0.8 * patience,
}
