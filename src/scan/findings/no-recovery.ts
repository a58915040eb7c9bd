import { formatDuration } from '../../schema/units.js'
import { hasTrait } from '../case.js'
import type { FindingType } from './finding-type.js'

export const noRecovery: FindingType = {
  id: 'no_recovery',
  level: 'error',
  promise: 'the service recovers',
  isDamage: true,
  detect: ({ trial, unrecovered }) =>
    unrecovered && {
      isSure: unrecovered.isClear && !unrecovered.asksForLogin && !hasTrait(trial, 'delay'),
      // Other copies cannot keep a service from asking.
      needsAlone: !unrecovered.isSilent,
      isMild: hasTrait(trial, 'rare'),
      effect: `${formatDuration(unrecovered.waited)} ${hasTrait(trial, 'silence') ? 'later' : 'after it was back'}, ${unrecovered.problem}`,
    },
  fix: (name) =>
    `Throw a broken connection to ${name} away, and connect again with a back-off that never gives up, at the start too. Give up a connection that has gone silent, and give a pooled one back on every error.`,
}
