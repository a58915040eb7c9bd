import { formatRoughly } from '../../schema/units.js'
import { whyNotOurs } from './conditions.js'
import type { TrialType } from './trial-type.js'

export const stop: TrialType = {
  id: 'stop',
  phrase: 'is told to stop',
  traits: ['stop', 'brief'],
  fault: { type: 'network_partition', action: 'drop' },
  // This keeps a request in flight, on each dependency. If the shutdown's own calls were held too, it would wait by chance.
  effect: () => ({ kind: 'hold' }),
  length: 500,
  whyIdle: 'no single request could be kept in flight',
  whyNot: whyNotOurs,
  outcome: ({ stop: { took = 0 } = {} }) => (took < 1000 ? 'ends cleanly' : `ends in ${formatRoughly(took)}`),
}
