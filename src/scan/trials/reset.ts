import type { TrialType } from './trial-type.js'

export const reset: TrialType = {
  id: 'reset',
  phrase: 'resets',
  traits: ['instant'],
  fault: { type: 'connection_reset' },
  length: 500,
  outcome: () => 'recovers',
}
