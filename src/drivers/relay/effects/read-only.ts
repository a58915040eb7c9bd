// The open connections refuse writes, as those to a primary that has been demoted do. New ones work.
import type { Connection, EffectType } from '../filter.js'

const CHECKING = 250

export const readOnly: EffectType<'read_only'> = {
  start(_effect, { connections, touch }) {
    const demoted = new WeakSet(connections)
    const refused = new Set<Connection>()
    // One that lies idle in a pool has not been replaced: the next busy moment uses it again.
    const timer = setInterval(() => refused.forEach((one) => connections.has(one) && touch(one)), CHECKING)
    return {
      refuses({ kind }, connection) {
        if (!demoted.has(connection)) return false
        // The real server would say that it takes writes. A client that asks would drop a connection to one that does not.
        if (kind === 'role') setImmediate(() => connection.sayGoodbye?.())
        if (kind !== 'write') return false
        refused.add(connection)
        touch(connection)
        return true
      },
      stop: () => clearInterval(timer),
    }
  },
  evidence: () => ({ noun: 'time', outcome: 'a read-only connection was written to, or kept after that' }),
}
