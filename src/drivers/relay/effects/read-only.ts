// The open connections refuse writes, as those to a primary that has been demoted do. New ones work.
import type { EffectType } from '../filter.js'

export const readOnly: EffectType<'read_only'> = {
  start(_effect, { connections, touch }) {
    const demoted = new WeakSet(connections)
    return {
      refuses({ kind }, connection) {
        if (!demoted.has(connection)) return false
        // The real server would say that it takes writes. A client that asks would drop a connection to one that does not.
        if (kind === 'role') setImmediate(() => connection.sayGoodbye?.())
        if (kind === 'write') touch(connection)
        return kind === 'write'
      },
    }
  },
  evidence: () => ({ noun: 'write', outcome: 'refused' }),
}
