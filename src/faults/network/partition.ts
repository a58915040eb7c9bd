import { oneOf } from '../../schema/fields.js'
import { defineNetworkFault } from './shared/define.js'

export const networkPartition = defineNetworkFault({
  use: 'Cut a dependency off, to test fallbacks, circuit breakers and reconnection.',
  example: { action: 'reject', ports: [6379] },
  relays: true,
  shape: {
    action: oneOf(['drop', 'reject'])
      .prefault('drop')
      .describe('`drop` makes callers hang; `reject` fails them at once'),
  },
  effect: ({ action, direction }) => ({ partition: { action, direction } }),
  summary: ({ action }) => `${action} traffic`,
})
