import { isQuiet, soundTry, type Case } from '../case.js'
import { USUAL_LENGTH, type TrialType } from './trial-type.js'

/** The probes use it over a connection that no longer carries HTTP, such as a WebSocket. */
function isUpgraded({ readings }: Case): boolean {
  const calls = Object.values(soundTry(readings, 'delay')?.calls ?? {})
  return calls.some(({ exchanges }) => exchanges > 0) && calls.every(({ requests }) => requests === 0)
}

export const error: TrialType = {
  id: 'error',
  phrase: 'answers 503',
  traits: ['outage'],
  fault: { type: 'http_error', status: 503 },
  length: USUAL_LENGTH,
  applies: (dependency) => dependency.subject.isHttp && !isQuiet(dependency) && !isUpgraded(dependency),
}
