import { verifying } from '../../model/experiment.js'
import { whyNoTraffic } from './conditions.js'
import type { TrialType } from './trial-type.js'

export const lostReply: TrialType = {
  id: 'lost_reply',
  phrase: 'loses replies',
  traits: ['writes'],
  fault: { type: 'lost_reply' },
  length: 4000,
  waitsForDelay: true,
  whyNot: (dependency) =>
    verifying(dependency.experiment).length > 0 ? whyNoTraffic(dependency) : 'no flow has `verify`',
  outcome: ({ readBack }) => (readBack?.tookWrites ? 'writes read back' : 'takes no write'),
}
