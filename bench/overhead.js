import { join } from 'node:path'
import { ROOT, run } from '../test/testbed/process.js'
import { BUNDLE } from '../test/testbed/product.js'
import { startProber, startSink } from './load.js'

const REPEATS = 11

async function timed(work) {
  const began = performance.now()
  await work()
  return performance.now() - began
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1]
const ms = (time) => `${time.toFixed(0)} ms`

export default async function (t) {
  const validate = [join(BUNDLE, 'cli.js'), 'validate', 'examples/timeouts.yml']
  const [bare, validating] = [[], []]
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    bare.push(await timed(() => run([process.execPath, '-e', '0'])))
    validating.push(await timed(() => run([process.execPath, ...validate], { cwd: ROOT })))
  }

  const { url } = await startSink(t)
  const prober = await startProber(t, { url, rate: 50, seconds: 10, duration: 1 })
  const whole = await timed(() => prober.done)
  const phases = prober.workspace.result().experiments[0].phases.reduce((sum, { start, end }) => sum + end - start, 0)

  const [node, ours] = [median(bare), median(validating)]
  return {
    title: 'Start-up and overhead',
    columns: ['what', 'time', 'against', 'result', 'goal'],
    rows: [
      ['`validate`', ms(ours), `\`node -e 0\`: ${ms(node)}`, `${(ours / node).toFixed(1)}×`, 'at most 3×'],
      ['`run`', ms(whole), `its phases: ${ms(phases)}`, `${ms(whole - phases)} more`, 'at most 1 s more'],
    ],
  }
}
