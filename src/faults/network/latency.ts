import { formatDuration, latency } from '../../schema/units.js'
import { defineNetworkFault } from './shared/define.js'

export const networkLatency = defineNetworkFault({
  use: 'Slow a dependency down, to test timeouts, fallbacks and connection pools.',
  example: { latency: '200ms', ports: [6379] },
  strength: { key: 'latency', unit: 'ms' },
  shape: {
    latency: latency(0.01, 120_000).describe('Added to each round trip'),
    jitter: latency(0, 120_000).optional().describe('How far each delay may differ from `latency`'),
  },
  mistakes: ({ latency, jitter = 0 }) => (jitter > latency ? [['jitter', 'cannot be more than `latency`.']] : []),
  effect: ({ latency, jitter }) => ({ latency, jitter }),
  relayed: ({ latency, jitter = 0 }) => ({ kind: 'latency', latency, jitter }),
  summary: ({ latency, jitter }) => `+${formatDuration(latency)}${jitter ? ` ± ${formatDuration(jitter)}` : ''}`,
})
