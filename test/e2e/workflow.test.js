import { describe, expect, test } from 'vitest'
import { runWorkflow } from '../testbed/act.js'
import { probing, quick } from '../testbed/experiment.js'
import { startGitHub } from '../testbed/github.js'
import { STRESSOR, watchLeftovers } from '../testbed/leftovers.js'
import { createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { startService } from '../testbed/service.js'

describe.runIf(needs('workflows', 'stress-ng'))('a workflow under act', () => {
  test('is green for a service that holds and red for one that does not, with one comment for both', async (t) => {
    const namespace = await createNamespace(t)
    const [github, service, cache] = await Promise.all(
      [startGitHub, startService, startService].map((part) => part(t, { namespace })),
    )
    const leftovers = await watchLeftovers(namespace)
    const experiment = quick({
      name: 'Slow cache',
      faults: [
        { ...STRESSOR, intensity: 20 },
        { type: 'network_bandwidth', rate: '8kbit', ports: [cache.echoPort] },
      ],
      duration: '2s',
      ...probing(service.url, { rate: 30, timeout: '1s' }),
      success_criteria: ['latency_p95 < 700ms'],
      noise_floor: '300ms',
    })
    const steps = [
      { id: 'chaos', uses: './', with: { mode: 'run' } },
      { if: 'always()', run: 'echo "${{ steps.chaos.outputs.verdict }} ${{ steps.chaos.outputs.score }}" >outputs' },
    ]
    async function runAgainst(dependency) {
      await service.set({ dependency: { port: cache.echoPort, ...dependency } })
      const job = await runWorkflow(t, { namespace, github, steps, files: { '.github/chaos/cache.json': experiment } })
      expect(job.result?.experiments[0]?.faults, job.output).toMatchObject([
        { mechanism: 'stress-ng', landed: true, removed: true },
        { mechanism: expect.stringMatching(/tc|htb/), landed: true, removed: true },
      ])
      expect(job.output).toContain('Nothing is left behind.')
      await expect.poll(leftovers, { timeout: 10_000 }).toEqual([])
      return [job.code, job.read('outputs'), ...github.state.comments.map(({ body }) => body)]
    }

    const green = await runAgainst({ timeout: 50, fallback: true })
    expect(green).toEqual([0, 'passed 100\n', expect.stringMatching(/passed/i)])
    const red = await runAgainst({})
    expect(red).toEqual([1, 'failed 0\n', expect.stringMatching(/failed[^]*latency_p95/i)])
  })
})
