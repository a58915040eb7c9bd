import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { probing, quick } from '../testbed/experiment.js'
import { isBroken, journals, MARKER, STRESSOR, watchLeftovers } from '../testbed/leftovers.js'
import { createNamespace } from '../testbed/namespace.js'
import { hasNetem, needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { startService } from '../testbed/service.js'

const SEED = Number(process.env.CHAOS_SEED ?? 20_240_607)
// Fewer where each is slow, so that the lanes end together.
const KILLS = { stressors: 28, network: 30, processes: 30, containers: 12 }

// Most of a run is waiting, so each kill falls a little after one of the moments at which something changes.
const MOMENTS = {
  plumbing: /^ {2}preflight/m,
  applying: /^ {2}baseline/m,
  holding: /^ {2}during/m,
  undoing: /^ {2}during/m,
}
const blows = (lane) =>
  fc.sample(
    fc.noBias(fc.record({ moment: fc.constantFrom(...Object.keys(MOMENTS)), share: fc.nat(100), group: fc.boolean() })),
    { seed: SEED + Object.keys(KILLS).indexOf(lane), numRuns: KILLS[lane] },
  )

const NETEM_ONLY = [
  { type: 'network_corrupt', corrupt: 10 },
  { type: 'network_duplicate', duplicate: 10 },
]

/** Each lane is a namespace of its own. It gives its experiments, and what else may be left of them. */
const LANES = {
  stressors: ({ workspace }) => ({
    experiments: [
      STRESSOR,
      { type: 'memory_exhaust', size: '16MB' },
      { type: 'disk_stress', path: workspace.tmp, size: '4MB' },
      { type: 'disk_fill', path: workspace.tmp, size: '4MB' },
    ],
    others: () => readdirSync(workspace.tmp),
  }),
  network: ({ service }) => ({
    experiments: [
      { type: 'network_latency', latency: '50ms' },
      { type: 'network_bandwidth', rate: '1mbit' },
      { type: 'network_loss', loss: 50 },
      { type: 'network_partition' },
      ...(hasNetem() ? NETEM_ONLY : []),
    ].map((fault) => ({ ...fault, ports: [service.port] })),
  }),
  processes: ({ namespace, workspace, service }) => ({
    experiments: [
      { type: 'process_pause', pid: service.pid },
      { type: 'process_kill', pid_file: join(workspace.dir, 'pid'), background: ['echo $$ >pid; exec sleep 600'] },
      MARKER,
      { type: 'http_error', proxy: { listen: 18_080, upstream: `127.0.0.1:${service.port}` } },
      { type: 'traffic_spike', probe: 'service', rate: 50, baseline: '100ms', ...probing(service.url) },
    ],
    others: () => [
      ...namespace.processes().filter(({ state }) => state === 'T'),
      ...(isBroken(workspace) ? ['the marker'] : []),
    ],
  }),
  async containers({ t, namespace }) {
    const { env, startContainer } = await startDocker(t, { namespace })
    const { inspect } = await startContainer({ name: 'cache', flags: ['--network=none'] })
    const faults = [{ type: 'container_pause' }, STRESSOR, { type: 'container_pause' }, { type: 'container_kill' }]
    return {
      env,
      experiments: faults.map((fault) => ({ ...fault, target: { container: 'cache' } })),
      others: async () => [(await inspect()).State.Status].filter((status) => status !== 'running'),
    }
  },
}

describe.runIf(needs('containers', 'stress-ng')).concurrent(`100 kills at random moments (CHAOS_SEED=${SEED})`, () => {
  test.for(Object.keys(LANES))('leave nothing of the faults on %s', { timeout: 400_000 }, async (lane, t) => {
    const namespace = await createNamespace(t)
    const [workspace, service] = await Promise.all([createWorkspace(t, { namespace }), startService(t, { namespace })])
    const { experiments, others = () => [], env } = await LANES[lane]({ t, namespace, workspace, service })
    const inNamespace = await watchLeftovers(namespace)
    let held = 0

    for (const [index, blow] of blows(lane).entries()) {
      const experiment = experiments[index % experiments.length]
      const checks = [{ name: 'hold', run: 'until [ -e released ]; do sleep 0.01; done', baseline: false }]
      rmSync(join(workspace.dir, 'released'), { force: true })
      workspace.write({
        'a.json': quick({ warmup: experiment.background ? '100ms' : 0, duration: '60s', checks, ...experiment }),
      })
      const run = workspace.startCli(['run', 'a.json', '--confirm=true'], { env })
      await run.waitForOutput(MOMENTS[blow.moment])
      if (blow.moment === 'undoing') workspace.write({ released: '' })
      await sleep(blow.share * (blow.moment === 'plumbing' ? 2 : 0.6))
      run[blow.group ? 'killGroup' : 'kill']('SIGKILL')
      const { result } = await run.done
      const [journal] = journals(workspace)
      if (journal?.holds.length > 0) held++

      // No sweep has run: this is the guard's work alone. Its own processes linger for up to a second.
      const leftovers = async () => [
        ...(await inNamespace()).filter((left) => !/^$|^sleep 1$|containerd-shim/.test(left)),
        ...(await others()),
        ...readdirSync('/tmp').filter((name) => name.startsWith(`chaos-action-${(journal ?? result).run}`)),
      ]
      const message = `kill ${index}: ${experiment.type}, ${JSON.stringify(blow)}`
      await t.expect.poll(leftovers, { timeout: 20_000, interval: 30, message }).toEqual([])
    }

    t.expect(held, 'kills that caught a change in place').toBeGreaterThan(0)
    t.expect((await workspace.cli(['stop'], { env })).stdout).toBe('Nothing is left.\n')
    t.expect(journals(workspace)).toEqual([])
  })
})
