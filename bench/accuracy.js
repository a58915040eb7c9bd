// Asked against measured, from outside the product, for each mechanism that this kernel has.
import { availableParallelism } from 'node:os'
import { holdFaults } from '../test/testbed/experiment.js'
import { countUdp, download, timeHttp } from '../test/testbed/measure.js'
import { createNamespace } from '../test/testbed/namespace.js'
import { createWorkspace } from '../test/testbed/product.js'
import { waitFor } from '../test/testbed/scope.js'
import { startService } from '../test/testbed/service.js'
import { cpuShare, MB, residentBytes, stressors } from '../test/testbed/usage.js'

const PROXY_PORT = 18_000

export default async function accuracy(t) {
  const namespace = await createNamespace(t)
  const workspace = await createWorkspace(t, { namespace })
  const { port, echoPort, url } = await startService(t, { namespace })
  const rows = []

  async function compare(fault, asked, unit, measure) {
    const run = await holdFaults(workspace, fault)
    const measured = await measure()
    const { mechanism } = (await run.release()).result.experiments[0].faults[0]
    const error = (measured / asked - 1) * 100
    const figures = [`${asked}${unit}`, `${measured.toFixed(1)}${unit}`, `${error > 0 ? '+' : ''}${error.toFixed(1)}%`]
    rows.push([fault.type, mechanism, ...figures])
  }

  for (const intensity of [30, 60]) {
    await compare({ type: 'cpu_stress', intensity }, intensity, '%', async () => {
      await waitFor('a worker for each core', () => stressors(namespace, 'cpu').length === availableParallelism())
      return 100 * (await cpuShare(stressors(namespace, 'cpu'), 3))
    })
  }

  await compare({ type: 'memory_exhaust', size: '256MB' }, 256, ' MB', async () => {
    let earlier = 0
    const settled = () => {
      const [before, now] = [earlier, residentBytes(stressors(namespace))]
      earlier = now
      return now > 16 * MB && now === before && now
    }
    return (await waitFor('the memory to settle', settled, { interval: 500 })) / MB
  })

  const proxy = { listen: PROXY_PORT, upstream: `127.0.0.1:${port}` }
  const paths = [
    [{ ports: [port] }, url],
    [{ proxy }, `http://127.0.0.1:${PROXY_PORT}`],
  ]
  const unslowed = (await timeHttp(namespace, url, { count: 15 })).median
  for (const [scope, through] of paths) {
    const added = async () => (await timeHttp(namespace, through, { count: 15 })).median - unslowed
    await compare({ type: 'network_latency', latency: '150ms', ...scope }, 150, ' ms', added)
  }
  for (const [scope, through] of paths) {
    const rate = async () => (await download(namespace, `${through}/download?bytes=4000000`)).bitsPerSecond / 1e6
    await compare({ type: 'network_bandwidth', rate: '8mbit', ...scope }, 8, ' Mbit/s', rate)
  }

  // Loss is drawn at random: with this many datagrams, chance alone is within 4.5% of the figure 19 times in 20.
  await compare({ type: 'network_loss', loss: 20, ports: [echoPort] }, 20, '%', async () => {
    return 100 * (await countUdp(namespace, { port: echoPort, count: 8000, interval: 1 })).loss
  })

  return { title: 'Asked against measured', columns: ['fault', 'mechanism', 'asked', 'measured', 'error'], rows }
}
