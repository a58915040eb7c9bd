import { bandwidth, formatBits } from '../../schema/units.js'
import { defineNetworkFault } from './shared/define.js'

export const networkBandwidth = defineNetworkFault({
  use: 'Narrow a link, to test large responses, streaming and back-pressure.',
  example: { rate: '1mbit', ports: [6379] },
  strength: { key: 'rate', unit: 'bits', falls: true },
  shape: { rate: bandwidth(1000, 50e9).describe('Bits a second: `1mbps` and `1mbit` are the same') },
  effect: ({ rate }) => ({ rate }),
  relayed: ({ rate }) => ({ kind: 'bandwidth', rate }),
  summary: ({ rate }) => `at most ${formatBits(rate)}`,
})
