import { formatPercent, percent } from '../../schema/units.js'
import { defineRelayFault } from './shared/relayed.js'

export const lostReply = defineRelayFault({
  use: 'Let a dependency do the work, then lose its answer and reset the connection, to test that retries are safe.',
  evidence: 'answers thrown away',
  example: { dependency: 'stock', percent: 20 },
  strength: { key: 'percent', unit: 'fraction' },
  shape: { percent: percent(0.0001, 1).prefault(20).describe('The share of answers, in %') },
  effect: ({ percent: share }) => ({ kind: 'lost_reply', share }),
  summary: ({ percent }) => `lose ${formatPercent(percent)} of the answers`,
})
