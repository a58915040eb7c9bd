// The two load generators, the server that they aim at, and what they cost.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findTool, start } from '../test/testbed/process.js'
import { BUNDLE, createWorkspace } from '../test/testbed/product.js'
import { tempDir } from '../test/testbed/scope.js'

const TICK = 10

/** `ask()` gives `{ received, time }`; `ask({ hang: true })` also stops the answers. */
export async function startSink(t) {
  const sink = start(t, [process.execPath, join(import.meta.dirname, 'sink.js')], { ipc: true })
  const [, port] = await sink.waitForOutput(/port (\d+)\./)
  async function ask(message = {}) {
    sink.child.send(message)
    return (await once(sink.child, 'message'))[0]
  }
  return { url: `http://127.0.0.1:${port}/`, ask }
}

/** A whole `chaos-action run` that sends for about `seconds`, with a fault that does nothing to the service. */
export async function startProber(t, { url, rate, seconds, ...fields }) {
  const experiment = {
    name: 'Benchmark',
    target: { environment: 'test' },
    faults: [{ type: 'command', inject: 'touch on', revert: 'rm -f on', check: 'test -e on' }],
    warmup: 0,
    baseline: seconds * 0.3,
    duration: seconds * 0.4,
    noise_floor: '100ms',
    probes: [{ type: 'http', url, rate }],
    success_criteria: ['error_rate < 1%', 'latency_p95 < 2x baseline'],
    stop_conditions: ['error_rate > 25%'],
    ...fields,
  }
  const workspace = await createWorkspace(t, { files: { 'bench.json': experiment } })
  const argv = [process.execPath, join(BUNDLE, 'cli.js'), 'run', 'bench.json', '--confirm=true']
  return { ...start(t, argv, { cwd: workspace.dir, env: workspace.environment(), grace: 5000 }), workspace }
}

/** k6 as its manual advises for a fixed rate: users allocated beforehand, and response bodies discarded. */
export function startK6(t, { url, rate, seconds, body = `http.get(${JSON.stringify(url)})` }) {
  if (!findTool('k6')) throw new Error('k6 is missing: run scripts/install-test-tools.sh.')
  const scenario = {
    executor: 'constant-arrival-rate',
    rate,
    duration: `${seconds}s`,
    preAllocatedVUs: 100,
    maxVUs: 500,
  }
  const script = `import http from 'k6/http'
export const options = ${JSON.stringify({ discardResponseBodies: true, scenarios: { load: scenario } })}
export default () => { ${body} }`
  const dir = tempDir(t, { 'load.js': script })
  const argv = [findTool('k6'), 'run', '--no-usage-report', '--quiet', '--address=', 'load.js']
  return start(t, argv, { cwd: dir, env: { HOME: dir } })
}

export const GENERATORS = { 'chaos-action': startProber, k6: startK6 }

/** Follows a process to its end. Gives its `cpu` in ms, with that of its finished children, and peak `memory` in MB. */
export async function costOf({ pid, done }, exitCodes = [0]) {
  const cost = { cpu: 0, memory: 0 }
  const timer = setInterval(() => {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ')
      cost.cpu = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks * TICK, 0)
      cost.memory = (/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] * 1024) / 1e6
    } catch {
      // It has just ended, and the last reading stands.
    }
  }, TICK)
  const { code, output } = await done
  clearInterval(timer)
  if (!exitCodes.includes(code)) throw new Error(`The load generator exited with ${code}:\n${output}`)
  return cost
}
