import { defineRelayFault } from './shared/relayed.js'

export const halfOpen = defineRelayFault({
  use: 'Silence the open connections to a dependency for good, to test that they are given up.',
  evidence: 'connections left half open',
  example: { dependency: 'stock' },
  shape: {},
  effect: () => ({ kind: 'half_open' }),
  summary: () => 'leave the connections half open',
  traits: () => ({ abrupt: true, traits: { once: true, instant: true } }),
})
