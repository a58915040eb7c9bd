import { formatRoughly } from '../../schema/units.js'
import type { TrialType } from './trial-type.js'

/** What each round trip gains. */
export const SLOW_BY = 100

export const slow: TrialType = {
  id: 'slow',
  phrase: 'is slow',
  traits: ['delay'],
  fault: { type: 'network_latency', latency: `${SLOW_BY}ms` },
  length: 1500,
  outcome({ probes }) {
    if (probes.some(({ fails }) => fails)) return undefined
    const added = Math.max(0, ...probes.map(({ slowed, added = 0 }) => (slowed ? added : 0)))
    return added > SLOW_BY / 4 ? `+${formatRoughly(added)}` : 'no effect'
  },
}
