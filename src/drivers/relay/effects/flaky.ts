// Resets a connection at one step of a request after another, and now and then stalls them all.
import type { EffectType } from '../filter.js'
import { eachStepInTurn } from './in-turn.js'

// Long enough for a short timeout, and rare enough for a single worker to catch up.
const STALL = { length: 1200, every: 5000 }

export const flaky: EffectType<'flaky'> = {
  start({ steps }, { touch }) {
    const began = performance.now()
    const isPicked = eachStepInTurn(steps)
    const endOfStall = (time: number) => {
      const left = STALL.every - ((time - began) % STALL.every)
      return left <= STALL.length ? time + left : 0
    }
    return {
      arrive(way, connection) {
        if (way === 'from' || connection.unanswered) return true
        touch(connection)
        if (endOfStall(performance.now()) > 0 || !isPicked()) return true
        connection.reset()
        return false
      },
      due: ({ way, arrived }) => (way === 'to' ? endOfStall(arrived) : 0),
    }
  },
  evidence: () => ({ noun: 'call', outcome: 'met by stalls and resets' }),
}
