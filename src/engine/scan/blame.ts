// A crash that came well into a trial, or after it, may be the late effect of an earlier one.
import type { Reading } from '../../scan/reading.js'
import type { Choice } from '../../scan/schedule.js'
import type { Copy, Suspect } from './copy.js'
import type { TrialLog } from './trial-log.js'

// So many earlier trials are made again to find the one that a late crash belongs to, and each is watched this much longer.
const SUSPECTS = { most: 3, margin: 3000 }

export interface LateCrash {
  time: number
  /** The trials before it, on the same start and the same clock. */
  suspects: Suspect[]
  /** The trial that it came in, if any. */
  during?: { choice: Choice; reading: Reading }
}

export const isLate = ({ strayCrash, crash }: Reading) => strayCrash !== undefined || crash?.isLate === true

/**
 * The trial that it came in is made again on a new start, and if that goes well, so are those before it.
 * True if the crash turned out to be one of theirs.
 */
export async function blame(first: Copy, log: TrialLog, { time, suspects, during }: LateCrash): Promise<boolean> {
  if (suspects.length === 0 || !first.service.canRestart) return false
  if (first.stage.hasEnded || first.suspects.length > 0) await first.restart()
  const crashes = async (choice: Choice) => {
    await first.mend()
    return (await first.makeAlone(choice))?.crash !== undefined
  }
  if (during?.reading.crash && (await crashes(during.choice))) return false
  for (const { choice, ended } of suspects.toReversed().slice(0, SUSPECTS.most)) {
    if (!(await crashes({ ...choice, watchFor: time - ended + SUSPECTS.margin }))) continue
    log.forget((reading) => reading === during?.reading)
    return true
  }
  return false
}
