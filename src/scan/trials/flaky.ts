import { recovers, whyNoTraffic } from './conditions.js'
import { USUAL_LENGTH, type TrialType } from './trial-type.js'

export const flaky: TrialType = {
  id: 'flaky',
  phrase: 'is flaky',
  traits: [],
  fault: { type: 'connection_reset', every: '1s' },
  effect: ({ usual }) => ({ kind: 'flaky', steps: usual?.steps ?? 1 }),
  length: USUAL_LENGTH,
  // A pool must lose all of its connections before a leak shows.
  lasts: () => 15_000,
  waitsForDelay: true,
  whyNot: whyNoTraffic,
  outcome: recovers,
}
