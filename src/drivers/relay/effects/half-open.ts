// The open connections go silent for good, as when the dependency's machine has died. New ones work.
import type { EffectType } from '../filter.js'

export const halfOpen: EffectType<'half_open'> = {
  outlasts: true,
  start(_effect, { connections, touch }) {
    const silent = [...connections].flatMap((connection) => {
      const client = connection.abandon?.()
      if (client) touch(connection)
      return client ?? []
    })
    return {
      silenced: silent.flatMap(({ ports }) => (ports ? [ports] : [])),
      stop: () => silent.forEach((client) => client.reset()),
    }
  },
  evidence: () => ({
    noun: 'connection',
    outcome: 'left half open',
    advice: 'no connection was open: the service connects anew for each call',
  }),
}
