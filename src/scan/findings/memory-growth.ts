import { formatBytes } from '../../schema/units.js'
import { isFarBeyond } from '../memory.js'
import type { FindingType } from './finding-type.js'

export const memoryGrowth: FindingType = {
  id: 'memory_growth',
  level: 'warning',
  promise: 'its memory stays bounded',
  detect({ memory }) {
    if (!memory || !isFarBeyond(memory.growth, memory.usual)) return undefined
    const [growth, usual] = [memory.growth, memory.usual].map(formatBytes)
    return { isSure: true, effect: `its memory grew steadily, by ${growth}, against ${usual} without a fault` }
  },
  fix: (name) => `Bound what waits for ${name}: the client's offline queue, a buffer of writes, or retries.`,
}
