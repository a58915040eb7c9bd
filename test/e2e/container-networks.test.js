import { afterAll, beforeAll, describe, test } from 'vitest'
import { startDocker } from '../testbed/docker.js'
import { holdFaults } from '../testbed/experiment.js'
import { snapshot } from '../testbed/namespace.js'
import { needs } from '../testbed/needs.js'
import { createWorkspace } from '../testbed/product.js'
import { createScope } from '../testbed/scope.js'
import { startStation } from '../testbed/station.js'

const NETWORKS = ['front', 'back']
const PORT = 7001

describe.runIf(needs('containers')).concurrent('a container on two networks', () => {
  const suite = createScope()
  let daemon, outside
  beforeAll(async () => {
    daemon = await startDocker(suite)
    for (const name of NETWORKS) await daemon.docker('network', 'create', name)
    outside = await startStation(suite, daemon.namespace)
  })
  afterAll(suite.close)

  /** `reached()` says, for each network, whether a burst of datagrams mostly comes back from the container. */
  async function startOnBoth(t) {
    const container = await daemon.startContainer({ flags: ['--network=front'] })
    await daemon.docker('network', 'connect', 'back', container.id)
    await startStation(t, container.network, [PORT])
    const { Networks } = (await container.inspect()).NetworkSettings
    const answers = async (name) => (await outside.udp(Networks[name].IPAddress, PORT, { count: 100 })).loss < 0.5
    return { ...container, reached: () => Promise.all(NETWORKS.map(answers)) }
  }

  async function hold(t, container, fault) {
    const workspace = await createWorkspace(t, { namespace: daemon.namespace, env: daemon.env })
    return holdFaults(workspace, { target: { container: container.id }, faults: [fault] })
  }

  test.for([{ type: 'network_partition' }, { type: 'network_bandwidth', rate: '8kbit' }])(
    'has $type on both, and its neighbour on neither',
    async (fault, t) => {
      const [container, neighbour] = await Promise.all([startOnBoth(t), startOnBoth(t)])
      const before = await snapshot(container.network)
      const run = await hold(t, container, fault)

      t.expect(await container.reached()).toEqual([false, false])
      t.expect(await neighbour.reached()).toEqual([true, true])

      const { code, output } = await run.release()
      t.expect(code, output).toBe(0)
      t.expect(await snapshot(container.network)).toEqual(before)
      t.expect(await container.reached()).toEqual([true, true])
    },
  )

  test('keeps the other network when the fault names an interface', async (t) => {
    const container = await startOnBoth(t)
    const run = await hold(t, container, { type: 'network_partition', interface: 'eth0' })

    t.expect(await container.reached()).toEqual([false, true])
    await run.release()
  })
})
