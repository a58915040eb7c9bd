import { availableParallelism } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { startProber, startSink } from './load.js'

const ms = (value) => `${value.toFixed(1)} ms`

async function measure(t, name, fields, disturb) {
  const { url } = await startSink(t)
  const run = await startProber(t, { url, rate: 200, seconds: 6, warmup: '500ms', ...fields })
  await run.waitForOutput(/^ {2}during/m)
  await disturb?.(run)
  await run.done
  const [{ baseline, during, lag_p99 }] = run.workspace.result().experiments[0].probes
  return [
    name,
    ...[baseline.latency_p50, during.latency_p50, baseline.latency_p95, during.latency_p95, lag_p99].map(ms),
  ]
}

async function freeze(run) {
  run.kill('SIGSTOP')
  await sleep(500)
  run.kill('SIGCONT')
}

export default async function (t) {
  const stress = { type: 'cpu_stress', intensity: 90, workers: availableParallelism() }
  return {
    title: "The prober's lag (goal: not counted as the service's latency)",
    columns: ['disturbance', 'p50 before', 'p50 during', 'p95 before', 'p95 during', 'lag p99'],
    rows: [
      await measure(t, '`cpu_stress` at 90% on every core', { faults: [stress] }),
      await measure(t, 'the prober frozen for 500 ms', {}, freeze),
    ],
  }
}
