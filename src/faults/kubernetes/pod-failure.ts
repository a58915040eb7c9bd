import { defineFault } from '../define.js'
import { onPods } from './shared/resource.js'

export const podFailure = defineFault({
  use: 'Make pods unavailable for the whole duration, without their being replaced.',
  evidence: 'Chaos Mesh records',
  example: {},
  sites: ['kubernetes'],
  confirm: true,
  shape: {},
  describe: () => ({ summary: 'make pods fail' }),
  plan: (_params, on) => ({ ...onPods('PodChaos', { action: 'pod-failure' }, on), traits: { takesPods: true } }),
})
