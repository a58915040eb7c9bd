// Kills runs at random moments, and looks for what they left.
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { startDocker } from './docker.js'
import { probing, quick } from './experiment.js'
import { isBroken, journals, MARKER, STRESSOR, watchLeftovers } from './leftovers.js'
import { createNamespace } from './namespace.js'
import { hasNetem } from './needs.js'
import { createWorkspace } from './product.js'
import { waitFor } from './scope.js'
import { startService } from './service.js'

// Most of a run is waiting, so each kill falls a little after one of the moments at which something changes.
const MOMENTS = {
  plumbing: /^ {2}preflight/m,
  applying: /^ {2}baseline/m,
  holding: /^ {2}during/m,
  undoing: /^ {2}during/m,
}
const blows = (lane, seed, numRuns) =>
  fc.sample(
    fc.noBias(fc.record({ moment: fc.constantFrom(...Object.keys(MOMENTS)), share: fc.nat(100), group: fc.boolean() })),
    { seed: seed + Object.keys(LANES).indexOf(lane), numRuns },
  )

const STUBBORN = { ...MARKER, revert: 'test -e mended; rm -f broken' }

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
      { ...MARKER, revert: 'mkdir tried && exit 1; rm -f broken' },
      STUBBORN,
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

/** In so many hundredths. Fewer where each is slow, so that the lanes end together. */
export const SHARES = { stressors: 28, network: 32, processes: 28, containers: 12 }

/**
 * Gives how many kills caught a change in place (`held`), how many left one that `status` reports (`reported`), and
 * what was left unreported, or after the last `stop` (`lost`).
 */
export async function killAtRandom(t, lane, { seed, count }) {
  const namespace = await createNamespace(t)
  const [workspace, service] = await Promise.all([createWorkspace(t, { namespace }), startService(t, { namespace })])
  const { experiments, others = () => [], env } = await LANES[lane]({ t, namespace, workspace, service })
  const inNamespace = await watchLeftovers(namespace)
  const tally = { held: 0, reported: 0, lost: [] }

  for (const [index, blow] of blows(lane, seed, count).entries()) {
    const experiment = experiments[index % experiments.length]
    const checks = [{ name: 'hold', run: 'until [ -e released ]; do sleep 0.01; done', baseline: false }]
    for (const name of ['released', 'tried', 'mended'])
      rmSync(join(workspace.dir, name), { force: true, recursive: true })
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
    if (journal?.holds.length > 0) tally.held++

    // No sweep has run: this is the guard's work alone. Its own processes linger for up to a second.
    const leftovers = async () => [
      ...(await inNamespace()).filter((left) => !/^$|^sleep 1$|containerd-shim/.test(left)),
      ...(await others()),
      ...readdirSync('/tmp').filter((name) => name.startsWith(`chaos-action-${(journal ?? result)?.run}`)),
    ]
    const excused = experiment === STUBBORN ? 'the marker' : undefined
    const unexcused = async () => (await leftovers()).filter((left) => left !== excused)
    await waitFor('the guard', async () => (await unexcused()).length === 0, { timeout: 20_000 }).catch(() => {})
    let lost = await unexcused()
    if (excused) {
      const { stdout } = await workspace.cli(['status'], { env })
      if (isBroken(workspace) && stdout.includes('may have left the command fault')) tally.reported++
      else lost = await leftovers()
      workspace.write({ mended: '' })
      await workspace.cli(['stop'], { env })
      lost.push(...(await leftovers()).filter((left) => left === excused))
    } else if (experiment.type === 'command') {
      // If the kill came before the guard took the fault on, `stop` makes the first try, which must not be the failing one.
      mkdirSync(join(workspace.dir, 'tried'), { recursive: true })
      const { code, output } = await workspace.cli(['stop'], { env })
      if (code !== 0) lost.push(output)
    }
    if (lost.length > 0) tally.lost.push({ index, type: experiment.type, ...blow, lost })
  }

  const { stdout } = await workspace.cli(['stop'], { env })
  if (stdout !== 'Nothing is left.\n' || journals(workspace).length > 0) tally.lost.push({ stdout })
  return tally
}
