import { availableParallelism } from 'node:os'
import { describe, expect, test } from 'vitest'
import { holdFaults } from '../testbed/experiment.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { cpuShare, stressors } from '../testbed/usage.js'

// A file of its own, so that no other test runs beside it.
describe.runIf(needs('namespaces', 'stress-ng'))('cpu_stress', () => {
  test('intensity: 60 shows as 55 to 65% in /proc/stat', async (t) => {
    const namespace = await createNamespace(t)
    const run = await holdFaults(await createWorkspace(t, { namespace }), { type: 'cpu_stress', intensity: 60 })
    await waitFor('a worker for each core', () => stressors(namespace, 'cpu').length === availableParallelism())
    const share = await cpuShare(stressors(namespace, 'cpu'))

    expect((await run.release()).code).toBe(0)
    expect(share).toBeGreaterThan(0.55)
    expect(share).toBeLessThan(0.65)
  })
})
