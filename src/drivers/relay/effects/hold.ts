// Keeps back what clients send under the fault, also after it. What they send after it goes on, unless it is behind that.
import type { EffectType } from '../filter.js'

export const hold: EffectType<'hold'> = {
  outlasts: true,
  start(_effect, { touch }) {
    let lifted = Infinity
    return {
      arrive(way, connection) {
        if (way === 'to' && lifted === Infinity) touch(connection)
        return true
      },
      due: ({ way, arrived }) => (way === 'to' && arrived < lifted ? Infinity : 0),
      lift: () => (lifted = performance.now()),
    }
  },
  evidence: () => ({ noun: 'packet', outcome: 'held in the relay' }),
}
