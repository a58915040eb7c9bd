import { whyNotOurs } from './conditions.js'
import type { TrialType } from './trial-type.js'

export const EXITS = 'exits'

export const boot: TrialType = {
  id: 'boot',
  phrase: 'is down at the start',
  traits: ['start', 'brief'],
  fault: { type: 'network_partition', action: 'reject' },
  length: 5000,
  needsNoTraffic: true,
  whyIdle: 'a new start does not dial it',
  whyNot: whyNotOurs,
  outcome: ({ exitAtStart }) => (exitAtStart ? EXITS : 'recovers'),
}
