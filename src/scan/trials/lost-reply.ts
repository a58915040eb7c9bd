import { verifying } from '../../model/experiment.js'
import { isQuiet } from '../case.js'
import type { TrialType } from './trial-type.js'

export const lostReply: TrialType = {
  id: 'lost_reply',
  phrase: 'loses replies',
  traits: ['writes'],
  fault: { type: 'lost_reply' },
  length: 4000,
  applies: (dependency) => verifying(dependency.experiment).length > 0 && !isQuiet(dependency),
  outcome: ({ readBack }) => (readBack?.tookWrites ? 'writes read back' : 'takes no write'),
}
