// One dependency of a scan, and what its trials showed.
import type { Problem } from '../model/result.js'
import type { TrialKind } from '../model/scan.js'
import type { Reading } from './reading.js'

export interface Subject {
  name: string
  address: string
  isHttp: boolean
  /** Why it can have no trial. Unless that `isHarmless`, the scan cannot pass. */
  obstacle?: Pick<Problem, 'message' | 'hint'> & { isHarmless?: boolean }
}

/** Each time that a trial was made or refused, with all the probes sending. */
export const triesOf = (readings: Reading[], trial: TrialKind) =>
  readings.filter((reading) => reading.trial === trial && reading.only === undefined)

/** The last try in which the probes show the fault's effect, and not a crash's. */
export const soundTry = (readings: Reading[], trial: TrialKind) =>
  triesOf(readings, trial).findLast(({ state, crash }) => state === 'tested' && !crash)

export const probeIn = (reading: Reading | undefined, name: string) => reading?.probes.find((one) => one.name === name)

/** A probe under `slow`. When it was sent alone, it did not queue behind another. */
export const underSlow = (readings: Reading[], name: string) =>
  probeIn(readings.find(({ only, state }) => only === name && state === 'tested') ?? soundTry(readings, 'slow'), name)
