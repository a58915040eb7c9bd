import { NO_CONNECTION, whyUnread } from './conditions.js'
import type { TrialType } from './trial-type.js'

export const failover: TrialType = {
  id: 'failover',
  phrase: 'fails over',
  traits: ['demotion', 'brief'],
  fault: { type: 'connection_reset', every: '1s' },
  effect: () => ({ kind: 'read_only' }),
  length: 3000,
  whyIdle: 'no write came on a lasting connection',
  whyNot(dependency) {
    const { isWritten = true, hasLastingConnection = true } = dependency.subject.usual ?? {}
    const unread = whyUnread(dependency, ['postgres', 'mysql', 'redis'], 'PostgreSQL, MySQL or Redis')
    if (unread !== undefined || !isWritten) return unread ?? 'it is not written to'
    return hasLastingConnection ? undefined : NO_CONNECTION
  },
  outcome: () => 'reconnects',
}
