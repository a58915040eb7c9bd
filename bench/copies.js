// What copies save: a sound service with more and more dependencies, scanned at the defaults and with `--copies 1`.
import { join } from 'node:path'
import { node, startDependencies } from '../test/corpus/corpus.js'
import { CLIENTS, connectMcp } from '../test/testbed/mcp.js'
import { ROOT, run as execute } from '../test/testbed/process.js'
import { createWorkspace } from '../test/testbed/product.js'
import { scanArguments } from '../test/testbed/sandbox.js'
import { inScope, tempDir } from '../test/testbed/scope.js'

const RELEASE_1_1 = '5d13227'

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`

const [start, url] = [node('storefront'), 'http://127.0.0.1:8080/checkout']

/** Each way to ask for the scan gives its result. */
const cli =
  (...flags) =>
  async ({ workspace }) =>
    (await workspace.cli([...scanArguments([start], [url]), ...flags])).result
const action = async ({ workspace }) => (await workspace.action({ inputs: { mode: 'run', start, url } })).result
async function mcp(place, t) {
  const { client } = await connectMcp(t, CLIENTS.current, {
    ...place,
    flags: ['--allow-run', '--allow-shell', '--environment', 'test'],
  })
  const call = { name: 'scan', arguments: { start: [start], url: [url], dry_run: false, confirm: true } }
  return (await client.callTool(call, { timeout: 300_000 })).structuredContent
}

/** Two of the dependencies are PostgreSQL and Redis. */
const scan = (dependencies, ask, bundle) => async (t) => {
  const ports = Array.from({ length: dependencies - 2 }, (_, index) => 8081 + index)
  const namespace = await startDependencies(t, ['postgres', 'redis', 'http-8081'], { ports })
  const workspace = await createWorkspace(t, { namespace, bundle, env: { PORTS: ports.join() } })
  const began = performance.now()
  const result = await ask({ workspace, namespace }, t)
  const took = performance.now() - began
  if (result.verdict !== 'passed') throw new Error(result.reason)
  const [{ scan, ...experiment }] = result.experiments
  const trials = [...scan.dependencies, scan.service ?? []]
    .flat()
    .flatMap((one) => one.trials.filter(({ tested }) => tested)).length
  return { took, trials, copies: scan.copies ?? 1, experiment }
}

/** The bundle of 1.1, from git's history. */
async function released(t) {
  const folder = tempDir(t)
  await execute(['sh', '-c', 'git archive "$1" dist package.json | tar -x -C "$2"', 'sh', RELEASE_1_1, folder], {
    cwd: ROOT,
  })
  return join(folder, 'dist')
}

export default async function copies(t) {
  const old = await inScope(t, scan(4, cli(), await released(t)))
  const run = (dependencies, ask = cli()) => inScope(t, scan(dependencies, ask))
  const [byAction, byMcp] = [await run(4, action), await run(4, mcp)]
  const [alone, four, three, thirty] = [await run(4, cli('--copies', '1')), await run(4), await run(3), await run(30)]
  const one = await run(4, cli('--trial', 'redis/hang'))
  const {
    phases: [starting],
    faults: [fault],
  } = one.experiment
  const againstCli = ({ took }) => `${(took / four.took).toFixed(2)}× the CLI's time`
  const row = (what, { trials, copies, took }, ratio, goal) => [what, trials, copies, seconds(took), ratio, goal]
  const perTrial = ({ took, trials }) => took / trials
  return {
    title: 'Copies',
    columns: ['scan', 'trials', 'copies', 'time', 'measured', 'goal'],
    rows: [
      row('4 dependencies, `--copies 1`', alone, '', ''),
      row('4 dependencies', four, `${(alone.took / four.took).toFixed(1)}× as fast`, '≥ 5×'),
      row('4 dependencies, release 1.1', old, `${(old.took / four.took).toFixed(1)}× as long`, '> 1×, and 2× at best'),
      row('4 dependencies, the Action', byAction, againstCli(byAction), ''),
      row('4 dependencies, MCP', byMcp, againstCli(byMcp), ''),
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
        `${seconds(one.took - starting.end - (fault.end - fault.start))} beyond its start and its fault`,
        '≤ 8 s',
      ),
    ],
  }
}
