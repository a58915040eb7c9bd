// Closes the connections as a server that shuts down does, and refuses new ones. It is back without its scripts and sessions.
import type { EffectContext, EffectType } from '../filter.js'

export function sayGoodbye({ connections, touch }: EffectContext): void {
  for (const connection of [...connections]) {
    touch(connection)
    if (connection.sayGoodbye) connection.sayGoodbye()
    else connection.reset()
  }
}

export const restart: EffectType<'restart'> = {
  outlasts: true,
  refusesConnections: true,
  start(_effect, context) {
    sayGoodbye(context)
    const stored = new Set<string>()
    let isAway = true
    return {
      admit(client) {
        if (isAway) context.touch(client)
        return !isAway
      },
      refuses(ask) {
        if (ask.kind === 'store') stored.add(ask.key)
        return ask.kind === 'recall' && !stored.has(ask.key)
      },
      lift: () => (isAway = false),
    }
  },
  evidence: () => ({ noun: 'connection', outcome: 'closed or refused' }),
}
