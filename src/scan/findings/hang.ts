import { formatDuration } from '../../schema/units.js'
import { hasTrait } from '../case.js'
import { isChatty } from '../chatty.js'
import { describeProbes, usersIn, type FindingType } from './finding-type.js'

export const hang: FindingType = {
  id: 'hang',
  level: 'error',
  hasRoutes: true,
  promise: 'every request is answered',
  shownBestBy: 'stall',
  detect(reading, dependency) {
    // A brief fault is soon over, so requests that hang for good after it are a lack of recovery.
    if (hasTrait(reading.trial, 'brief') && reading.unrecovered) return undefined
    const { experiment } = dependency
    const hung = usersIn(reading, dependency).filter((probe) => probe.hangs && !isChatty(reading, probe))
    const probe = experiment.probes.find(({ name }) => name === hung[0]?.name)
    if (probe?.kind !== 'request') return undefined
    const { who, ...seen } = describeProbes(hung, experiment)
    return {
      isSure: hung.some(({ clearly }) => clearly.hangs),
      isMild: hasTrait(reading.trial, 'rare'),
      effect: `${who} had no answer after ${formatDuration(probe.timeout)}`,
      ...seen,
    }
  },
  fix: (name) =>
    `Put a timeout on each call to ${name}, on connecting, and on the wait for a pooled connection, and a deadline on retries.`,
}
