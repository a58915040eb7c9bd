import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const outage: TrialType = {
  id: 'outage',
  phrase: 'is down for long',
  traits: ['outage', 'long'],
  fault: { type: 'network_partition', action: 'reject' },
  length: USUAL_LENGTH,
  beginsIdle: true,
  needsNoTraffic: true,
  lasts: ({ outage }) => outage,
}
