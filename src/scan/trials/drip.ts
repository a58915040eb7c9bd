import { whyNotHttp } from './conditions.js'
import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const drip: TrialType = {
  id: 'drip',
  phrase: 'drips its answers',
  traits: ['rare'],
  fault: { type: 'http_error' },
  effect: (_, { patience }) => ({ kind: 'drip', interval: 250, least: 1.2 * patience }),
  length: USUAL_LENGTH,
  waitsForDelay: true,
  whyNot: whyNotHttp,
}
