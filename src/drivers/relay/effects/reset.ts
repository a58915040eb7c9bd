// Resets the open connections, once or at an interval. New ones are accepted.
import type { EffectContext, EffectType } from '../filter.js'

export function resetAll({ connections, touch }: EffectContext): void {
  for (const connection of [...connections]) {
    touch(connection)
    connection.reset()
  }
}

export const reset: EffectType<'reset'> = {
  start({ every }, context) {
    resetAll(context)
    const timer = every === undefined ? undefined : setInterval(() => resetAll(context), every)
    return { stop: () => clearInterval(timer) }
  },
  evidence: () => ({
    noun: 'connection',
    outcome: 'reset',
    advice: 'no connection was open: set `every`, or use lost_reply',
  }),
}
