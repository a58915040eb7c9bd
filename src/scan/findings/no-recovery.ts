import { formatDuration } from '../../schema/units.js'
import { hasTrait } from '../case.js'
import type { FindingType } from './finding-type.js'

export const noRecovery: FindingType = {
  id: 'no_recovery',
  promise: 'the service recovers',
  isDamage: true,
  detect: ({ trial, unrecovered }, { experiment }) =>
    unrecovered && {
      isSure: unrecovered.isClear && !unrecovered.asksForLogin && !hasTrait(trial, 'delay'),
      needsAlone: true,
      effect: `${formatDuration(experiment.recovery_timeout)} after it was back, ${unrecovered.problem}`,
    },
  fix: (name) => `Throw a broken connection to ${name} away, and connect again with a back-off that never gives up.`,
}
