import { isQuiet } from '../case.js'
import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const error: TrialType = {
  id: 'error',
  phrase: 'answers 503',
  traits: ['outage'],
  fault: { type: 'http_error', status: 503 },
  length: USUAL_LENGTH,
  applies: (dependency) => dependency.subject.isHttp && !isQuiet(dependency),
}
