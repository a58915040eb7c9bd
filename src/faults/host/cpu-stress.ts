import { integer } from '../../schema/fields.js'
import { formatPercent, percent, plural } from '../../schema/units.js'
import { defineFault, EVERYWHERE } from '../define.js'
import { cpuDemand } from '../kubernetes/shared/demand.js'
import { onPods, smallestLimit } from '../kubernetes/shared/resource.js'
import { daemonStep, stressNg } from './shared/daemon.js'

// The share of the requested CPU time that counts as working. It is low because the service competes for the cores.
const ENOUGH = 0.25
const TICK = 10

export const cpuStress = defineFault({
  use: 'See whether the service keeps its latency when something else is using the CPU.',
  evidence: 'CPU time used',
  example: { intensity: 60 },
  sites: EVERYWHERE,
  strength: { key: 'intensity', unit: 'fraction' },
  shape: {
    intensity: percent(0.01, 1).prefault(80).describe('The load of each worker, in %'),
    workers: integer(1, 1024).optional().describe("Default: the target's cores, less those that the policy keeps"),
  },
  describe: ({ intensity, workers }) => ({
    summary: `${formatPercent(intensity)} CPU${workers ? ` on ${plural(workers, 'worker')}` : ''}`,
    demand: { cpu: { intensity } },
  }),
  async plan({ intensity, workers: asked }, on) {
    const { site } = on
    const load = Math.round(intensity * 100)
    if (site.kind === 'kubernetes') {
      const limit = smallestLimit(site.pods, site.containers, 'cores')
      const workers = asked ?? Math.ceil(limit ?? 1)
      const spec = { stressors: { cpu: { workers, load } }, containerNames: site.containers }
      return { ...onPods('StressChaos', spec, { ...on, site }), demand: cpuDemand(intensity, workers, limit) }
    }
    const { cores, machineCores } = await site.capacity()
    const workers = asked ?? Math.max(1, Math.min(Math.ceil(cores), machineCores - on.keptCores))
    const step = await daemonStep(
      {
        what: 'the CPU stressor',
        // Short slices of a cheap method keep the load even within each second.
        argv: stressNg(on, '--cpu', workers, '--cpu-load', load, '--cpu-load-slice', 10, '--cpu-method', 'sqrt'),
        measure: `sed 's/.*) //' | cut -d" " -f12-15`,
        shows: `of CPU time used by ${plural(workers, 'worker')}`,
        amount: { unit: 'ms', scale: TICK, growth: Math.min(workers * intensity, cores) * 1000 * ENOUGH },
      },
      { ...on, site },
    )
    // With more workers than cores, their loads add up on each core, and the policy must judge that sum.
    const busy = Math.min(workers, Math.ceil(cores))
    const cpu = {
      intensity: Math.min(1, intensity * (workers / busy)),
      workers: busy,
      cores: Math.ceil(cores),
      machineCores,
    }
    return { mechanism: 'stress-ng', steps: [step], traits: { gradual: true }, demand: { cpu } }
  },
})
