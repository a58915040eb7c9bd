import { oneOf } from '../../schema/fields.js'
import { defineNetworkFault } from './shared/define.js'

export const networkPartition = defineNetworkFault({
  use: 'Cut a dependency off, to test fallbacks, circuit breakers and reconnection.',
  example: { action: 'reject', ports: [6379] },
  shape: {
    action: oneOf(['drop', 'reject'])
      .prefault('drop')
      .describe('`drop` makes callers hang; `reject` fails them at once'),
  },
  effect: ({ action, direction }) => ({ partition: { action, direction } }),
  relayed: ({ action, direction }) => (action === 'drop' ? { kind: 'drop', direction } : { kind: 'reject' }),
  summary: ({ action }) => `${action} traffic`,
})
