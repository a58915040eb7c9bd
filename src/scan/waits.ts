// How long a trial waits for the service to come back, given what the other trials have shown.
import { hasTrait, type Case } from './case.js'
import { isRecoveryOpen, LONGEST_RECOVERY } from './recovery.js'
import { weigh } from './signs.js'
import type { TrialInfo } from './traits.js'

// A client that looks once a minute, from its start on, for a server that has been dead for a minute finds none at
// its first look. So a young start is waited for until it is this old.
const SECOND_LOOK = 125_000
const ROUNDED_TO = 5000

/** `age` is how long the service will have been ready when the fault ends. */
export function recoveryLimitFor(dependency: Case, trial: TrialInfo, age: number): number {
  const { experiment } = dependency
  const errors = weigh(dependency).established.filter(({ level }) => level === 'error')
  // Once it is known to leave the service broken, a longer wait could add only a warning.
  const isBroken = errors.some(({ reading }) => reading.unrecovered ?? reading.stall)
  if (isBroken || !isRecoveryOpen(experiment)) return experiment.recovery_timeout
  const untilSecondLook = hasTrait(trial, 'silence') ? 0 : Math.ceil((SECOND_LOOK - age) / ROUNDED_TO) * ROUNDED_TO
  return Math.max(LONGEST_RECOVERY, untilSecondLook)
}

/** The work that is known not to come back. */
export const stalledWorkOf = (dependency: Case) =>
  weigh(dependency).established.flatMap(({ reading, isMild }) => (isMild ? [] : (reading.stall?.missing ?? [])))
