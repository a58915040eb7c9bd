// Every criterion holds.
import type { CriterionResult } from '../../model/result.js'
import { describeObserved } from '../criteria.js'
import type { Obligation, Shortfall } from './obligation.js'
import { backOff } from './recovered.js'

export const NOTHING_CHECKABLE = 'Nothing can be checked: add a criterion such as "error_rate < 1%", or a check.'

const named = ({ check, text, window }: CriterionResult) =>
  `${check ? 'the check ' : ''}"${text}"${window ? ` under "${window}"` : ''}`

export const met: Obligation = ({ history, criteria, recovery }) => {
  const checkable = criteria.filter(({ status }) => status !== 'manual')
  if (checkable.length === 0) return [{ verdict: 'inconclusive', message: NOTHING_CHECKABLE }]
  const missed = checkable.filter(({ status }) => status === 'missed')
  const more = missed.length > 1 ? `, and ${missed.length - 1} more` : ''
  const slowRecovery = missed.some(({ metric }) => metric === 'recovery_time') ? backOff(history, recovery) : ''
  return [
    ...missed.map((criterion): Shortfall => ({
      verdict: 'failed',
      message: `Missed ${named(criterion)} (${describeObserved(criterion, history)})${more}.${slowRecovery}`,
    })),
    ...checkable
      .filter(({ status }) => status === 'inconclusive')
      .map((criterion): Shortfall => ({
        verdict: 'inconclusive',
        message: `Could not judge ${named(criterion)}: ${criterion.note}.`,
        hint: criterion.hint,
      })),
  ]
}
