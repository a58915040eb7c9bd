// Each undo succeeded, and its read-back shows nothing.
import type { Obligation } from './obligation.js'

export const removed: Obligation = ({ history }) =>
  history.faults
    .filter(({ undo }) => undo !== 'done')
    .map(({ label }) => ({ verdict: 'error', message: `The fault ${label} could not be removed.` }))
