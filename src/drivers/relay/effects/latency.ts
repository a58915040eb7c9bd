// Delays only what goes to the dependency, so that a round trip gains the latency once.
import type { EffectType } from '../filter.js'

export const latency: EffectType<'latency'> = {
  start: ({ latency, jitter }, { touch }) => ({
    arrive(way, connection) {
      if (way === 'to') touch(connection)
      return true
    },
    due: ({ way, arrived, luck }) => (way === 'to' ? arrived + latency + jitter * luck : 0),
  }),
  evidence: () => ({ noun: 'packet', outcome: 'matched in the relay' }),
}
