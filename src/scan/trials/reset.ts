import type { TrialType } from './trial-type.js'

export const reset: TrialType = {
  id: 'reset',
  phrase: 'resets',
  traits: ['instant'],
  fault: { type: 'connection_reset' },
  exported: { every: '2s' },
  length: 500,
  outcome: () => 'recovers',
}
