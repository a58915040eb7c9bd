import { formatPercent, percent } from '../../schema/units.js'
import { defineNetworkFault } from './shared/define.js'

export const networkCorrupt = defineNetworkFault({
  use: 'Flip bits in packets, to test checksums and what a failing link does to a protocol.',
  example: { corrupt: '10%', ports: [6379] },
  strength: { key: 'corrupt', unit: 'fraction' },
  shape: { corrupt: percent(0.00001, 1).describe('The share of packets, in %') },
  effect: ({ corrupt }) => ({ corrupt }),
  summary: ({ corrupt }) => `${formatPercent(corrupt)} of packets corrupted`,
})
