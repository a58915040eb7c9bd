// The dependency is there, and refuses in its own protocol: it has too many connections, is loading, or is unavailable.
import type { Socket } from 'node:net'
import type { EffectType } from '../filter.js'
import { sayGoodbye } from './restart.js'

// How long the stand-in's clients get to read its last words.
const PARTING = 500

export const refuseWork: EffectType<'refuse_work'> = {
  start(_effect, context) {
    const { protocol, touch } = context
    const standIn = protocol?.standIn?.(() => touch({ uncounted: false }))
    if (!standIn)
      return {
        // A server that is loading answers some commands, so a request may meet this and go through.
        arrive(way, connection) {
          if (way === 'to') touch(connection)
          return true
        },
        refuses: ({ kind }) => kind === 'work',
      }
    // A limit on connections meets only those that are new.
    sayGoodbye(context)
    const clients = new Set<Socket>()
    return {
      take(client) {
        clients.add(client.on('close', () => clients.delete(client)))
        standIn.take(client)
      },
      stop() {
        standIn.close?.()
        setTimeout(() => clients.forEach((client) => client.destroy()), PARTING).unref()
      },
    }
  },
  evidence: () => ({ noun: 'connection or request', outcome: 'met by refusals' }),
}
