// Lets a request reach the dependency, and resets the connection when the answer begins.
import type { EffectType } from '../filter.js'

export const lostReply: EffectType<'lost_reply'> = {
  start: ({ share }, { touch }) => ({
    arrive(way, connection) {
      if (way !== 'from' || !connection.unanswered || Math.random() >= share) return true
      connection.reset()
      touch(connection)
      return false
    },
  }),
  evidence: ({ share }) => ({
    noun: 'answer',
    outcome: 'thrown away',
    advice: 'no answer was picked: raise `percent`, or lengthen the fault',
    share,
  }),
}
