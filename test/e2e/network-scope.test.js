// Which traffic a network fault touches, what it spares, and what it refuses to do.
import { describe, test } from 'vitest'
import { holdFaults, probing, quick } from '../testbed/experiment.js'
import { connect, createNamespace } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { each, HOSTS_ALLOWED, withoutNetem } from '../testbed/network.js'
import { findTool } from '../testbed/process.js'
import { createWorkspace } from '../testbed/product.js'
import { waitFor } from '../testbed/scope.js'
import { startRedis, startService } from '../testbed/service.js'
import { startHosts } from '../testbed/ssh.js'
import { startStation } from '../testbed/station.js'

/** This machine with an uplink, and `count` others behind it. */
async function machine(t, count = 0, options = {}) {
  const [here, ...others] = await Promise.all(Array.from({ length: count + 1 }, () => createNamespace(t)))
  await connect(t, [here, ...others])
  const workspace = await createWorkspace(t, { namespace: here, bin: withoutNetem(), ...options })
  async function cli(command, fields) {
    workspace.write({ 'trial.json': quick({ checks: [{ name: 'none', run: 'true' }], ...fields }) })
    return workspace.cli([command, 'trial.json'])
  }
  return { here, others, workspace, cli }
}

const answers = async (station, host, port = 7001) => (await station.udp(host, port, { count: 5 })).received > 0

describe.runIf(needs('namespaces')).concurrent('the scope of a network fault', () => {
  test('external_targets takes addresses, blocks and names, and leaves other hosts alone', async (t) => {
    const { here, others, workspace } = await machine(t, 3)
    const [station] = await Promise.all([here, ...others].map((namespace) => startStation(t, namespace, [7001])))
    const [cut, narrow, free] = others
    workspace.write({ hosts: `${narrow.address} cache.test\n${narrow.address6} cache.test\n` })
    await here.run(['mount', '--bind', `${workspace.dir}/hosts`, '/etc/hosts'])
    const before = await here.snapshot()
    const run = await holdFaults(workspace, {
      faults: [
        { type: 'network_partition', external_targets: [cut.address, `${cut.address}/32`, `${cut.address6}/128`] },
        { type: 'network_bandwidth', rate: '8kbit', external_targets: ['cache.test'] },
      ],
    })
    const reached = (hosts) => Promise.all(hosts.map((host) => answers(station, host)))
    t.expect(await reached([cut.address, cut.address6])).toEqual([false, false])
    const flood = (host) => station.udp(host, 7001, { count: 50 })
    for (const host of [narrow.address, narrow.address6]) t.expect((await flood(host)).loss).toBeGreaterThan(0.5)
    for (const host of [free.address, free.address6, '127.0.0.1']) t.expect((await flood(host)).loss).toBe(0)
    t.expect((await run.release()).result.verdict).toBe('passed')
    t.expect(await here.snapshot()).toEqual(before)
    t.expect(await reached([cut.address, cut.address6])).toEqual([true, true])
  })

  test('interface keeps a fault to that link, and the clsact filters of others survive', async (t) => {
    const { here, others, workspace } = await machine(t, 1)
    const [station] = await Promise.all([here, ...others].map((namespace) => startStation(t, namespace, [7001, 7002])))
    await here.sh('tc qdisc add dev eth0 clsact; tc filter add dev eth0 egress u32 match ip dport 9 0xffff flowid 1:9')
    const state = () => each({ all: here.snapshot(), filters: here.sh('tc filter show dev eth0 egress') })
    const before = await state()
    const run = await holdFaults(workspace, {
      faults: [
        { type: 'network_partition', interface: 'lo', ports: [7001] },
        { type: 'network_bandwidth', rate: '8kbit', interface: 'eth0', ports: [7002] },
      ],
    })
    t.expect([await answers(station, '127.0.0.1'), await answers(station, others[0].address)]).toEqual([false, true])
    t.expect((await station.udp(others[0].address, 7002, { count: 50 })).loss).toBeGreaterThan(0.5)
    t.expect((await station.udp('127.0.0.1', 7002, { count: 50 })).loss).toBe(0)
    t.expect((await state()).filters).toBe(before.filters)
    t.expect((await run.release()).result.verdict).toBe('passed')
    t.expect(await state()).toEqual(before)
  })

  test('one fault takes over from another of its type without a false alarm', async (t) => {
    const { here, cli } = await machine(t)
    const { url, port } = await startService(t, { namespace: here })
    const step = { type: 'network_bandwidth', ports: [port], duration: '1s' }
    const faults = [0, 1, 2].map((second) => ({ ...step, rate: `${9 - second}mbit`, start_after: second }))
    const { result } = await cli('run', { ...probing(url), duration: '3s', faults })
    t.expect(result.experiments[0].faults).toMatchObject(Array(3).fill({ landed: true, removed: true }))
  })

  test('a fault on a port without traffic does not pass, whatever its mechanism', async (t) => {
    const { workspace } = await machine(t)
    const faults = [
      { type: 'network_partition', ports: [7001] },
      { type: 'network_bandwidth', rate: '1mbit', ports: [7002] },
      { type: 'network_latency', latency: '100ms', ports: [7003] },
      { type: 'network_latency', latency: '100ms', proxy: { listen: 7004, upstream: '127.0.0.1:7005' } },
      { type: 'http_error', proxy: { listen: 7006, upstream: '127.0.0.1:7007' } },
    ]
    const { result } = await (await holdFaults(workspace, { faults })).release()
    t.expect(result.experiments[0].faults).toMatchObject(Array(5).fill({ landed: false, removed: true }))
    t.expect(result.verdict).toBe('inconclusive')
  })

  test.for([
    ['tc', { type: 'network_bandwidth', rate: '1mbit' }, 'true', 'del'],
    ['nft', { type: 'network_partition' }, 'true', 'delete'],
    ['tc', { type: 'network_bandwidth', rate: '1mbit' }, 'false', ''],
    ['nft', { type: 'network_partition' }, 'false', ''],
  ])('a fault that %s fails to remove is an error (%#)', async ([tool, fault, answer, verb], t) => {
    const { workspace, here } = await machine(t, 0, {
      bin: {
        [tool]: `#!/bin/sh\n[ -e /run/broken ] && case "$*" in *${verb}*) exec ${answer} ;; esac\nexec ${findTool(tool)} "$@"\n`,
      },
    })
    const run = await holdFaults(workspace, { ...fault, ports: [7001], interface: 'lo' })
    await here.sh('touch /run/broken')
    const { result } = await run.release()
    t.expect(result.experiments[0]).toMatchObject({ verdict: 'error', faults: [{ removed: false }] })
  })

  test('a root qdisc that somebody configured is refused and stays', async (t) => {
    const { here, cli } = await machine(t)
    await here.sh('tc qdisc add dev eth0 root handle 1: tbf rate 1gbit burst 1mb limit 1mb')
    const before = await here.snapshot()
    const { code, output } = await cli('run', { type: 'network_bandwidth', rate: '1mbit', ports: [7001] })
    t.expect(output).toContain('eth0 on this machine has a root qdisc that somebody configured (tbf 1:)')
    t.expect([code, await here.snapshot()]).toEqual([5, before])
  })

  test.for([
    [{ type: 'network_corrupt', corrupt: 5, ports: [7001] }, /has no netem[^]*modprobe sch_netem/],
    [
      { type: 'network_latency', latency: '1s', external_targets: ['127.0.0.2'], ports: [7001] },
      /no netem[^]*`dependency`/,
    ],
    [{ type: 'network_partition', interface: 'eth1' }, /has no interface eth1[^]*It has lo, eth0/],
  ])('preflight says what is missing for %j', async ([fault, message], t) => {
    const { cli } = await machine(t)
    const { code, output } = await cli('run', fault)
    t.expect(output).toMatch(message)
    t.expect(output).not.toMatch(/^ {2}(warmup|baseline|during)/m)
    t.expect(code).toBe(5)
  })

  test("in a workflow job, only a scoped fault may cut the runner's uplink", async (t) => {
    const { workspace } = await machine(t)
    const partition = { type: 'network_partition' }
    const halves = { ...partition, external_targets: ['0.0.0.0/1', '128.0.0.0/1'] }
    const refused = [partition, halves, { type: 'network_loss', loss: 100, interface: 'eth0' }]
    const allowed = [{ interface: 'lo' }, { ports: [7001] }].map((scope) => ({ ...partition, ...scope }))
    const checks = [{ name: 'none', run: 'true' }]
    const files = [...refused, ...allowed].map((fault, nth) => [
      `.github/chaos/${nth}.yml`,
      quick({ ...fault, checks, name: `Trial ${nth}` }),
    ])
    workspace.write(Object.fromEntries(files))
    const { result } = await workspace.action({ inputs: { mode: 'plan', comment: 'never' } })
    const blocked = { verdict: 'blocked', reason: t.expect.stringContaining("the runner's uplink (eth0)") }
    t.expect(result.experiments).toMatchObject([
      blocked,
      blocked,
      blocked,
      { verdict: 'planned' },
      { verdict: 'planned' },
    ])
  })
})

describe.runIf(needs('namespaces', 'redis-server', 'ss')).concurrent('latency without netem', () => {
  test('an app with pooled connections to a real Redis is slowed by ports alone', async (t) => {
    const { here, workspace } = await machine(t)
    const [station, app] = await Promise.all([
      startStation(t, here, [7001]),
      startService(t, { namespace: here, dependency: { port: 6379 } }),
      startRedis(t, { namespace: here, port: 6379 }),
    ])
    await station.http(app.url)
    t.expect((await app.counts()).pooled).toBe(1)
    const before = await here.snapshot()
    const run = await holdFaults(workspace, { type: 'network_latency', latency: '400ms', ports: [6379] })
    const slowed = await station.http(app.url)
    t.expect(slowed.statuses).toEqual([200, 200, 200])
    t.expect(slowed.min).toBeGreaterThan(399)
    t.expect(slowed.min).toBeLessThan(600)
    t.expect((await station.tcp('127.0.0.1', 7001)).min).toBeLessThan(200)
    const { result } = await run.release()
    t.expect(result.experiments[0].faults).toMatchObject([
      { mechanism: 'relay behind an nftables redirect', landed: true },
    ])
    t.expect(await here.snapshot()).toEqual(before)
    const after = await station.http(app.url)
    t.expect([after.statuses, after.min < 200]).toEqual([[200, 200, 200], true])
  })

  test('a client that tries ::1 first still reaches a server on 127.0.0.1, and a killed run leaves no redirect', async (t) => {
    const { here, workspace } = await machine(t)
    const [station, { echoPort }] = await Promise.all([
      startStation(t, here),
      startService(t, { namespace: here, host: '127.0.0.1' }),
    ])
    const run = await holdFaults(workspace, { type: 'network_latency', latency: '200ms', ports: [echoPort] })
    t.expect((await station.tcp('::1', echoPort)).min).toBeGreaterThan(199)
    run.kill('SIGKILL')
    await waitFor('the redirect to go', async () => (await here.snapshot()).nftables === '')
    t.expect((await station.tcp('127.0.0.1', echoPort)).failures).toBe(0)
  })

  test('traffic that gets past the relay makes the run inconclusive', async (t) => {
    const { here, workspace } = await machine(t)
    const station = await startStation(t, here, [7001])
    const run = await holdFaults(workspace, { type: 'network_latency', latency: '50ms', ports: [7001] })
    await Promise.all(['127.0.0.1', '127.0.0.2'].map((host) => station.tcp(host, 7001)))
    const { result } = await run.release()
    t.expect(result.experiments[0].faults[0].evidence).toContain('bypassed the relay')
    t.expect(result.verdict).toBe('inconclusive')
  })
})

describe.runIf(needs('hosts')).concurrent('a network fault over ssh', () => {
  async function faulted(t, faults) {
    const { client, hosts, env } = await startHosts(t)
    const [host] = hosts
    const [station] = await Promise.all([client, host].map((namespace) => startStation(t, namespace, [7001])))
    const workspace = await createWorkspace(t, { namespace: client, env, files: HOSTS_ALLOWED })
    const before = await host.snapshot()
    const run = await holdFaults(workspace, { target: { hosts: [host.name] }, faults })
    t.expect(await answers(station, host.address)).toBe(false)
    const cleaned = () =>
      waitFor('the host to clean up', async () => JSON.stringify(await host.snapshot()) === JSON.stringify(before))
    return { client, host, env, station, run, cleaned }
  }
  const onePort = [
    { type: 'network_partition', ports: [7001] },
    { type: 'network_bandwidth', rate: '1mbit', ports: [7002] },
  ]

  test('is removed by the host itself when the link is cut', async (t) => {
    const { host, station, cleaned } = await faulted(t, onePort)
    await host.cut()
    await cleaned()
    await host.mend()
    t.expect(await waitFor('the host to answer', () => answers(station, host.address))).toBe(true)
  })

  test('is removed by the host itself when the driver is killed', async (t) => {
    const { host, station, run, cleaned } = await faulted(t, onePort)
    run.killGroup('SIGKILL')
    await cleaned()
    t.expect(await answers(station, host.address)).toBe(true)
  })

  test.for([
    { type: 'network_loss', loss: 100 },
    { type: 'network_partition', direction: 'both' },
  ])('spares the session, ARP and neighbour discovery under an unscoped $type', async (fault, t) => {
    const { client, host, env, station, run, cleaned } = await faulted(t, [fault])
    await Promise.all([client, host].map((namespace) => namespace.sh('ip neigh flush all')))
    t.expect(await client.run(['ssh', host.name, 'uname -n'], { env })).toBe(host.name)
    t.expect(await answers(station, host.address6)).toBe(false)
    t.expect(await client.sh(`ip neigh show ${host.address6}`)).toContain('lladdr')
    t.expect((await run.release()).result.verdict).toBe('passed')
    await cleaned()
  })
})
