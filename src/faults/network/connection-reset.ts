import { DAY, duration, formatDuration } from '../../schema/units.js'
import { defineRelayFault } from './shared/relayed.js'

export const connectionReset = defineRelayFault({
  use: "Reset the open connections to a dependency, as a load balancer would, to test a pool's recovery.",
  evidence: 'connections reset',
  example: { dependency: 'stock', every: '5s' },
  shape: { every: duration(100, DAY).optional().describe('How often. Default: once, at the start') },
  effect: ({ every }) => ({ kind: 'reset', every }),
  summary: ({ every }) => `reset the connections${every ? ` every ${formatDuration(every)}` : ''}`,
  traits: ({ every }) => ({ abrupt: true, traits: every ? {} : { once: true, instant: true } }),
})
