// The network faults that need no netem, on each kind of target.
import { afterAll, beforeAll, describe, test } from 'vitest'
import { holdFaults } from '../testbed/experiment.js'
import { snapshot } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { each, HOSTS_ALLOWED, startTargets, TARGETS, withoutNetem } from '../testbed/network.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope, waitFor } from '../testbed/scope.js'

const PARTITIONS = ['drop', 'reject'].flatMap((action) =>
  ['to', 'from', 'both'].map((direction) => ({ action, direction, name: `${action} ${direction}` })),
)
const RATE = 4e6

describe.runIf(needs('containers', 'hosts')).concurrent('network faults', () => {
  const suite = createScope()
  let bed
  beforeAll(async () => {
    bed = await startTargets(suite, ['neighbour', 'loss', 'bandwidth', ...PARTITIONS.map(({ name }) => name)])
  })
  afterAll(suite.close)

  test.for(TARGETS)('loss, bandwidth and every partition land on %s, on their ports only', async (name, t) => {
    const { expect } = t
    const { target, network, station: there, address, address6, peer, ports } = bed.targets[name]
    const { station } = bed
    const workspace = await createWorkspace(t, {
      namespace: bed.client,
      env: bed.env,
      files: HOSTS_ALLOWED,
      bin: withoutNetem(),
    })
    const before = await snapshot(network)
    for (const { name } of PARTITIONS) expect(await station.reuse(address, ports[name])).toBe('answered')

    const run = await holdFaults(workspace, {
      target,
      faults: [
        { type: 'network_loss', loss: 30, ports: [ports.loss] },
        { type: 'network_bandwidth', rate: '4mbit', ports: [ports.bandwidth] },
        ...PARTITIONS.map(({ name, ...how }) => ({ type: 'network_partition', ...how, ports: [ports[name]] })),
      ],
    })

    async function checkPartition({ name, action, direction }) {
      const port = ports[name]
      const timeout = action === 'drop' ? 700 : 5000
      const seen = await each({
        fresh: station.tcp(address, port, { count: 1, timeout }),
        fresh6: station.tcp(address6, port, { count: 1, timeout }),
        open: station.reuse(address, port, timeout),
        datagrams: station.udp(address, port),
        outbound: peer && there.tcp(peer, port, { count: 1, timeout }),
      })
      const [fresh, open] = action === 'drop' ? ['timeout', 'timeout'] : ['ECONNREFUSED', 'ECONNRESET']
      expect.soft([seen.fresh.errors, seen.fresh6.errors, seen.open], name).toEqual([[fresh], [fresh], open])
      expect.soft(seen.datagrams.received, name).toBe(0)
      // On loopback `to` stops what is sent to the port; elsewhere it stops what leaves the target.
      expect.soft((await there.heard(port)) > 0, `${name} lets requests in`).toBe(direction === (peer ? 'to' : 'from'))
      if (!peer) return
      expect.soft(seen.outbound.errors, `${name} as a client`).toEqual([fresh])
      await there.udp(peer, port)
      expect.soft((await station.heard(port)) > 0, `${name} lets requests out`).toBe(direction === 'from')
    }
    await Promise.all(PARTITIONS.map(checkPartition))

    for (const host of [address, address6]) {
      const url = (port) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/500000`
      const seen = await each({
        lossy: station.udp(host, ports.loss, { count: 300 }),
        narrow: station.download(url(ports.bandwidth)),
        neighbour: station.udp(host, ports.neighbour, { count: 100 }),
        wide: station.download(url(ports.neighbour)),
      })
      // Five standard deviations either way.
      expect(Math.abs(seen.lossy.loss - 0.3)).toBeLessThan(0.135)
      expect(seen.narrow.bitsPerSecond / RATE).toBeGreaterThan(0.6)
      expect(seen.narrow.bitsPerSecond / RATE).toBeLessThan(1.25)
      expect(seen.neighbour.lost).toBe(0)
      expect(seen.wide.milliseconds).toBeLessThan(seen.narrow.milliseconds / 2)
    }

    const { result } = await run.release()
    expect(result.experiments[0].faults).toMatchObject(Array(8).fill({ landed: true, removed: true }))
    expect(result.verdict).toBe('passed')
    expect(await snapshot(network)).toEqual(before)
    await waitFor('every port to answer', async () => {
      const answers = await Promise.all(Object.values(ports).map((port) => station.tcp(address, port)))
      return answers.every(({ failures }) => failures === 0)
    })
  })
})
