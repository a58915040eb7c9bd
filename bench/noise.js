// The README's gate around a healthy service, while another process loads every core in bursts.
import { availableParallelism } from 'node:os'
import { createNamespace } from '../test/testbed/namespace.js'
import { start } from '../test/testbed/process.js'
import { createWorkspace } from '../test/testbed/product.js'
import { startRedis } from '../test/testbed/service.js'
import { createShop } from '../test/testbed/shop.js'

const RUNS = 30
const AT_ONCE = 3

// Two spinning threads for each core. Bursts and the lulls between them last from half a second to four, at random.
const BURSTS = `const { Worker } = require('node:worker_threads')
const spin = "require('node:worker_threads').parentPort.on('message', (end) => { while (Date.now() < end); })"
const workers = Array.from({ length: ${2 * availableParallelism()} }, () => new Worker(spin, { eval: true }))
const length = () => 500 + Math.random() * 3500
function burst() {
  const busy = length()
  for (const worker of workers) worker.postMessage(Date.now() + busy)
  setTimeout(burst, busy + length())
}
burst()
setTimeout(process.exit, 3_600_000)`

async function runGate(t) {
  const namespace = await createNamespace(t)
  const redis = await startRedis(t, { namespace })
  const shop = await createShop({ redis })
  const experiment = {
    name: 'The cart survives a slow Redis',
    target: { environment: 'test' },
    background: [shop.command],
    faults: [{ type: 'network_latency', latency: '20ms', ports: [redis.port] }],
    duration: '30s',
    probes: [{ name: 'cart', type: 'http', url: `${shop.url}/cart` }],
    success_criteria: ['error_rate < 1%', 'latency_p95 < 150ms', 'recovery_time < 5s'],
    stop_conditions: ['error_rate > 25%'],
  }
  const workspace = await createWorkspace(t, { namespace, files: { 'gate.json': experiment } })
  const { result } = await workspace.cli(['run', 'gate.json'])
  await redis.stop()
  if (result.verdict !== 'passed') console.error(`${result.verdict}: ${result.reason}`)
  return result.experiments[0]
}

export default async function (t) {
  start(t, [process.execPath, '-e', BURSTS])
  const runs = []
  while (runs.length < RUNS) runs.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => runGate(t)))))
  const count = (verdict) => runs.filter((run) => run.verdict === verdict).length
  const range = (values) => `${Math.min(...values).toFixed(0)} to ${Math.max(...values).toFixed(0)} ms`
  const p95 = (phase) => range(runs.flatMap(({ probes }) => probes[0][phase]?.latency_p95 ?? []))
  return {
    title: `A healthy service on a busy machine, ${RUNS} runs (goal: at least 29 pass)`,
    columns: ['passed', 'failed', 'inconclusive', 'p95 before', 'p95 after', 'recovery_time'],
    rows: [
      [
        count('passed'),
        count('failed'),
        count('inconclusive'),
        p95('baseline'),
        p95('after'),
        range(runs.flatMap((run) => run.recovery_time ?? [])),
      ],
    ],
  }
}
