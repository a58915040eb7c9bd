import { rmSync } from 'node:fs'
import { join } from 'node:path'

/** An experiment with short phases, and a noise floor that a busy machine stays under. Save it as JSON or YAML. */
export const quick = (fields = {}) => ({
  name: 'Trial',
  warmup: '200ms',
  baseline: '1s',
  duration: '1s',
  noise_floor: '100ms',
  ...fields,
  target: { environment: 'test', ...fields.target },
})

/** Probes and a criterion for a service that should keep answering. */
export const probing = (url, probe = {}) => ({
  probes: [{ name: 'service', type: 'http', url, rate: 20, ...probe }],
  success_criteria: ['error_rate < 5%'],
})

/**
 * Starts a run whose faults stay on until `release()`, which gives the finished run. Resolves once they are on.
 * Its one check waits for a file, and with no probes the faults end when the checks do: no phase costs any time.
 */
export async function holdFaults(workspace, fields, { args = [], ...options } = {}) {
  const hold = { name: 'hold', run: 'until [ -e released ]; do sleep 0.05; done', baseline: false }
  rmSync(join(workspace.dir, 'released'), { force: true })
  workspace.write({ 'held.json': quick({ warmup: 0, duration: '90s', checks: [hold], ...fields }) })
  const run = workspace.startCli(['run', 'held.json', '--confirm=true', ...args], options)
  await run.waitForOutput(/^ {2}during/m)
  return { ...run, release: () => (workspace.write({ released: '' }), run.done) }
}
