// Holds bytes back until it is switched off. They are not thrown away, because TCP would resend dropped packets.
import type { EffectType, Way } from '../filter.js'

export const drop: EffectType<'drop'> = {
  start({ direction }, { touch }) {
    const holds = (way: Way) => direction === way || direction === 'both'
    return {
      silences: true,
      cutsOff: holds('to'),
      arrive(way, connection) {
        if (holds(way)) touch(connection)
        return true
      },
      // The dependency's close is held too: it would take a connection for idle whose request we are holding.
      due: ({ way, bytes }) => (holds(way) || (way === 'from' && !bytes) ? Infinity : 0),
    }
  },
  evidence: () => ({ noun: 'packet', outcome: 'matched in the relay' }),
}
