import { formatPercent, percent } from '../../schema/units.js'
import { defineNetworkFault } from './shared/define.js'

export const networkLoss = defineNetworkFault({
  use: 'Lose packets, to test retries and tail latency on a bad link.',
  example: { loss: '10%', ports: [6379] },
  strength: { key: 'loss', unit: 'fraction' },
  shape: { loss: percent(0.00001, 1).describe('The share of packets, in %') },
  effect: ({ loss }) => ({ loss }),
  summary: ({ loss }) => `${formatPercent(loss)} of packets lost`,
})
