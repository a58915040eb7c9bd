// Runs where there is netem, and only observes: network-netem.test.js judges what it returns.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { quick } from '../testbed/experiment.js'
import { each, HOSTS_ALLOWED, startTargets } from '../testbed/network.js'
import { run } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startRedis, startService } from '../testbed/service.js'
import { MB } from '../testbed/usage.js'

// Enough trips for one of them to meet an idle machine.
const QUICKEST = { count: 10 }

/** As `holdFaults`, with the patience that emulation needs. */
async function hold(workspace, faults) {
  const checks = [{ name: 'hold', run: 'until [ -e released ]; do sleep 0.5; done', baseline: false }]
  rmSync(join(workspace.dir, 'released'), { force: true })
  workspace.write({ 'held.json': quick({ warmup: 0, duration: '5m', checks, faults }) })
  const run = workspace.startCli(['run', 'held.json'])
  await run.waitForOutput(/^ {2}during/m, { timeout: 300_000, interval: 250 })
  return run
}

const onEach = (targets, faultsFor) =>
  Object.values(targets).flatMap(({ target, ports }) => faultsFor(ports).map((fault) => ({ ...fault, target })))

/** An emulated station that measures every target at once mostly measures itself. */
async function inTurn(targets, observe) {
  const seen = {}
  for (const [name, target] of Object.entries(targets)) seen[name] = await observe(target)
  return seen
}

async function manyFaultsAtOnce({ station, app, workspace, targets, state }) {
  const before = { app: await station.http(app.url), pooled: (await app.counts()).pooled }
  const run = await hold(workspace, [
    ...onEach(targets, (ports) => [
      { type: 'network_latency', latency: '600ms', ports: [ports.latency] },
      { type: 'network_corrupt', corrupt: 50, ports: [ports.corrupt] },
      { type: 'network_latency', latency: '600ms', jitter: '200ms', ports: [ports.merged] },
      { type: 'network_loss', loss: 50, ports: [ports.merged] },
    ]),
    { type: 'network_latency', latency: '600ms', ports: [6379] },
  ])
  const trips = await inTurn(targets, async ({ address, address6, ports }) => ({
    neighbour: await station.tcp(address, ports.neighbour, QUICKEST),
    neighbour6: await station.tcp(address6, ports.neighbour, QUICKEST),
    ...(await each({ slowed: station.tcp(address, ports.latency), slowed6: station.tcp(address6, ports.latency) })),
  }))
  const burst = { count: 60, interval: 25, timeout: 1500 }
  const datagrams = await inTurn(targets, async ({ address, address6, ports }) => ({
    neighbour: await station.udp(address, ports.neighbour, { expected: 20, timeout: 10_000 }),
    ...(await each({
      corrupt: station.udp(address, ports.corrupt, burst),
      merged: station.udp(address, ports.merged, burst),
      merged6: station.udp(address6, ports.merged, burst),
    })),
  }))
  const during = await each({ trips, datagrams, bad: station.badChecksums(), app: station.http(app.url) })
  workspace.write({ released: '' })
  const { result, output } = await run.done
  const after = await each({
    trips: each(targets, ({ address, ports }) => station.tcp(address, ports.latency, QUICKEST)),
    app: station.http(app.url, QUICKEST),
  })
  return { before, during, after: { ...after, state: await state() }, result, output }
}

// The kernel allows a duplicating netem only on an interface that has no other, so this takes a second run.
async function duplicatesAndTotalLossThenAKill({ station, workspace, targets, state, hosts, client, env }, clean) {
  const [, spare] = hosts
  const run = await hold(workspace, [
    ...onEach(targets, (ports) => [{ type: 'network_duplicate', duplicate: 100, ports: [ports.duplicate] }]),
    { type: 'network_loss', loss: 100, target: { hosts: [spare.name] } },
  ])
  await Promise.all([client, spare].map((namespace) => namespace.run(['ip', 'neigh', 'flush', 'all'])))
  const during = await each({
    datagrams: each(targets, ({ address, ports }) =>
      each({
        duplicate: station.udp(address, ports.duplicate, { expected: 40, timeout: 20_000 }),
        neighbour: station.udp(address, ports.neighbour, { timeout: 3000 }),
      }),
    ),
    // Nothing listens there, so without the loss this is refused at once.
    lost: station.tcp(spare.address, 7001, { count: 1, timeout: 2000 }),
    lost6: station.tcp(spare.address6, 7001, { count: 1, timeout: 2000 }),
    overSsh: client.run(['ssh', spare.name, 'tc qdisc show dev eth0'], { env }),
  })
  const discovered = await client.run(['ip', 'neigh', 'show', spare.address6])
  const survived = run.running()
  run.kill('SIGKILL')
  const isClean = async () => isDeepStrictEqual(await state(), clean)
  await waitFor('the guards to clean up', isClean, { interval: 500 }).catch(() => {})
  return { ...during, discovered, survived, state: await state() }
}

/** What says which cloud this is: outside, in a namespace, and in one made from within that. */
async function firmware({ client }) {
  const read = ['sh', '-c', 'cat /sys/class/dmi/id/chassis_asset_tag 2>/dev/null || true']
  return each({ outside: run(read), inside: client.run(read), nested: client.run(['unshare', '--net', ...read]) })
}

/** Stressors in a container whose cgroup has a limit on memory. */
async function stressorsInTheContainer({ workspace, targets }) {
  const { target, cgroup } = targets['a container']
  writeFileSync('/sys/fs/cgroup/cgroup.subtree_control', '+cpu +memory')
  writeFileSync(`${cgroup}/memory.max`, '400M')
  const used = () => Number(readFileSync(`${cgroup}/memory.current`, 'utf8'))
  const before = used()
  const held = await hold(workspace, [{ type: 'memory_exhaust', size: '25%', target }])
  await waitFor('the memory to be charged to the cgroup', () => used() - before > 95 * MB, { timeout: 60_000 })
  const grown = used() - before
  workspace.write({ released: '' })
  return { grown, faults: (await held.done).result.experiments[0].faults }
}

export default async function observe(t, { emulated }) {
  const names = ['latency', 'corrupt', 'merged', 'duplicate', 'neighbour']
  const bed = await startTargets(t, names, { count: 2, emulated })
  const { client: namespace, env } = bed
  const [app, workspace] = await Promise.all([
    startService(t, { namespace, dependency: { port: 6379 } }),
    createWorkspace(t, { namespace, env, files: HOSTS_ALLOWED }),
    startRedis(t, { namespace, port: 6379 }),
  ])
  const clean = await bed.state()
  const many = await manyFaultsAtOnce({ ...bed, app, workspace })
  const asRunner = emulated && {
    firmware: await firmware(bed),
    stressed: await stressorsInTheContainer({ ...bed, workspace }),
  }
  return { clean, many, asRunner, killed: await duplicatesAndTotalLossThenAKill({ ...bed, workspace }, clean) }
}
