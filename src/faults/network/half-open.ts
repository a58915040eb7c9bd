import { defineRelayFault } from './shared/relayed.js'

export const halfOpen = defineRelayFault({
  use: 'Let the open connections to a dependency go silent for good while new ones work, as after a failover or a lost NAT entry, to test that dead connections are given up.',
  evidence: 'connections left half open',
  example: { dependency: 'stock' },
  shape: {},
  effect: () => ({ kind: 'half_open' }),
  summary: () => 'leave the connections half open',
  traits: () => ({ abrupt: true, traits: { once: true, instant: true } }),
})
