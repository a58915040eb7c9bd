import { SEVERAL } from '../probe-reading.js'
import { describeProbes, usersIn, type FindingType } from './finding-type.js'

export const wrongStatus: FindingType = {
  id: 'wrong_status',
  level: 'warning',
  hasRoutes: true,
  promise: 'no caller is blamed',
  shownBestBy: 'refusal',
  detect(reading, dependency) {
    const blaming = usersIn(reading, dependency).filter(({ blamed }) => Number(blamed?.count) >= SEVERAL)
    if (blaming.length === 0) return undefined
    const { who, ...seen } = describeProbes(blaming, dependency.experiment)
    // A login that has run out stays so.
    return { isSure: !reading.unrecovered, effect: `${who} answered ${blaming[0]?.blamed?.status}`, ...seen }
  },
  fix: (name) =>
    `Answer with a 5xx when ${name} fails. A 4xx tells callers that the mistake is theirs: they log out, cache the miss, and do not try again.`,
}
