// Resets the open connections and refuses new ones, as a dependency that is down does.
import type { EffectType } from '../filter.js'
import { resetAll } from './reset.js'

export const reject: EffectType<'reject'> = {
  refusesConnections: true,
  start(_effect, context) {
    resetAll(context)
    return {
      admit(client) {
        context.touch(client)
        return false
      },
    }
  },
  evidence: () => ({ noun: 'connection', outcome: 'reset or refused' }),
}
