// What copies save: a sound service with more and more dependencies, scanned at the defaults and with `--copies 1`.
import { node, startDependencies } from '../test/corpus/corpus.js'
import { createWorkspace } from '../test/testbed/product.js'
import { scanArguments } from '../test/testbed/sandbox.js'
import { inScope } from '../test/testbed/scope.js'

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`

/** Two of the dependencies are PostgreSQL and Redis. */
const scan = (dependencies, flags) => async (t) => {
  const ports = Array.from({ length: dependencies - 2 }, (_, index) => 8081 + index)
  const namespace = await startDependencies(t, ['postgres', 'redis', 'http-8081'], { ports })
  const workspace = await createWorkspace(t, { namespace, env: { PORTS: ports.join() } })
  const began = performance.now()
  const { result, output } = await workspace.cli([
    ...scanArguments([node('storefront')], ['http://127.0.0.1:8080/checkout']),
    ...flags,
  ])
  const took = performance.now() - began
  if (result.verdict !== 'passed') throw new Error(output)
  const [{ scan, faults, phases }] = result.experiments
  const trials = scan.dependencies.flatMap((one) => one.trials).length
  return { took, trials, copies: scan.copies, start: phases[0].end, onFor: faults[0].end - faults[0].start }
}

export default async function copies(t) {
  const run = (dependencies, ...flags) => inScope(t, scan(dependencies, flags))
  const [alone, four, three, thirty] = [await run(4, '--copies', '1'), await run(4), await run(3), await run(30)]
  const one = await run(4, '--trial', 'redis/hang')
  const row = (what, { trials, copies, took }, ratio, goal) => [what, trials, copies, seconds(took), ratio, goal]
  const perTrial = ({ took, trials }) => took / trials
  return {
    title: 'Copies',
    columns: ['scan', 'trials', 'copies', 'time', 'measured', 'goal'],
    rows: [
      row('4 dependencies, `--copies 1`', alone, '', ''),
      row('4 dependencies', four, `${(alone.took / four.took).toFixed(1)}× as fast`, '≥ 2.5×'),
      row('3 dependencies', three, '', ''),
      row(
        '30 dependencies',
        thirty,
        `${(perTrial(thirty) / perTrial(three)).toFixed(2)}× the time for each trial`,
        '≤ 1×',
      ),
      row(
        '`--trial redis/hang`',
        one,
        `${seconds(one.took - one.start - one.onFor)} beyond its start and its fault`,
        '≤ 8 s',
      ),
    ],
  }
}
