import { whyNotHttp } from './conditions.js'
import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const throttle: TrialType = {
  id: 'throttle',
  phrase: 'answers 429',
  traits: ['outage'],
  fault: { type: 'http_error', status: 429, headers: { 'Retry-After': '1' } },
  length: USUAL_LENGTH,
  waitsForDelay: true,
  whyNot: whyNotHttp,
}
