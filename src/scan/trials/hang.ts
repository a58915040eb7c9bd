import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const hang: TrialType = {
  id: 'hang',
  phrase: 'hangs',
  traits: ['stall'],
  fault: { type: 'network_partition', action: 'drop' },
  length: USUAL_LENGTH,
}
