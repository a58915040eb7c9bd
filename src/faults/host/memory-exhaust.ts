import { bytesOf, formatSize, size } from '../../schema/units.js'
import { defineFault, EVERYWHERE } from '../define.js'
import { memoryDemand } from '../kubernetes/shared/demand.js'
import { onPods, smallestLimit } from '../kubernetes/shared/resource.js'
import { daemonStep, fromProc, stressNg } from './shared/daemon.js'

const ENOUGH = 0.8
// Write every page once, then sleep while holding them. stress-ng's random madvise calls could release pages.
const HOLD = ['--vm-keep', '--vm-hang', 0, '--vm-method', 'write64', '--no-madvise']

export const memoryExhaust = defineFault({
  use: 'See what happens when little memory is left: lost caches, slow requests, the OOM killer.',
  evidence: 'resident memory',
  example: { size: '256MB' },
  sites: EVERYWHERE,
  strength: { key: 'size', unit: 'bytes' },
  shape: { size: size.describe("How much to hold; % is of the target's limit") },
  describe: ({ size }) => ({
    summary: `${formatSize(size)} of memory`,
    demand: 'share' in size ? { memory: size } : {},
  }),
  async plan({ size }, on) {
    const { site } = on
    if (site.kind === 'kubernetes') {
      const limit = smallestLimit(site.pods, site.containers, 'memory')
      // Chaos Mesh's workers each take a share of the size, so one worker holds exactly what was asked.
      // Chaos Mesh reads a % as a share of the node's memory, so a share of a container's limit is converted to bytes.
      const amount = 'share' in size && !limit ? `${Math.ceil(size.share * 100)}%` : `${bytesOf(size, limit ?? 0)}B`
      const memory = { workers: 1, size: amount }
      const plan = onPods('StressChaos', { stressors: { memory }, containerNames: site.containers }, { ...on, site })
      return { ...plan, demand: memoryDemand(size, limit) }
    }
    const { memory, available } = await site.capacity()
    const bytes = bytesOf(size, memory)
    const step = await daemonStep(
      {
        what: 'the memory stressor',
        argv: stressNg(on, '--vm', 1, '--vm-bytes', bytes, ...HOLD),
        measure: fromProc('status', '^Rss(Anon|Shmem)'),
        shows: 'of memory resident',
        amount: { unit: 'bytes', scale: 1024, level: bytes * ENOUGH },
      },
      { ...on, site },
    )
    return {
      mechanism: 'stress-ng',
      steps: [step],
      traits: { gradual: true },
      demand: { memory: { share: bytes / memory, bytes, available } },
    }
  },
})
