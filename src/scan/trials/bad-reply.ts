import { whyNoTraffic } from './conditions.js'
import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const badReply: TrialType = {
  id: 'bad_reply',
  phrase: 'sends bad replies',
  traits: [],
  fault: { type: 'lost_reply' },
  // A service that we did not start might keep the page in a cache.
  effect: ({ usual, isHttp, isOurs = false }) => ({
    kind: 'bad_reply',
    steps: usual?.steps ?? 1,
    html: isHttp && isOurs,
  }),
  length: USUAL_LENGTH,
  waitsForDelay: true,
  whyNot: whyNoTraffic,
}
