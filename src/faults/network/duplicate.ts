import { formatPercent, percent } from '../../schema/units.js'
import { defineNetworkFault } from './shared/define.js'

export const networkDuplicate = defineNetworkFault({
  use: 'Deliver packets twice, to test that UDP consumers are idempotent.',
  example: { duplicate: '10%', ports: [6379] },
  strength: { key: 'duplicate', unit: 'fraction' },
  shape: { duplicate: percent(0.00001, 1).describe('The share of packets, in %') },
  effect: ({ duplicate }) => ({ duplicate }),
  summary: ({ duplicate }) => `${formatPercent(duplicate)} of packets duplicated`,
})
