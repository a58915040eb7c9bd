import { duration, formatDuration } from '../../schema/units.js'
import { defineRelayFault } from './shared/relayed.js'

export const httpDrip = defineRelayFault({
  use: 'Send the bodies of HTTP answers a byte at a time, to test that a timeout covers them.',
  evidence: 'answers dripped',
  example: { dependency: 'stock', interval: '250ms' },
  strength: { key: 'interval', unit: 'ms' },
  readsHttp: true,
  shape: { interval: duration(1, 60_000).prefault('250ms').describe('The time between two bytes') },
  effect: ({ interval }) => ({ kind: 'drip', interval }),
  summary: ({ interval }) => `a byte of each answer every ${formatDuration(interval)}`,
})
