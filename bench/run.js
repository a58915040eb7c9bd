// `npm run bench [-- name…]` prints each benchmark as a Markdown table. docs/performance.md has the method.
import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os'
import { markdownTable } from 'markdown-table'
import { createScope } from '../test/testbed/scope.js'

/** Each is a module beside this one whose default export takes a scope and gives `{ title, columns, rows }`. */
const BENCHMARKS = {
  cpu: () => import('./cpu.js'),
  flow: () => import('./flow.js'),
  lag: () => import('./lag.js'),
  memory: () => import('./memory.js'),
  overhead: () => import('./overhead.js'),
  verdicts: () => import('./verdicts.js'),
  noise: () => import('./noise.js'),
  relay: () => import('./relay.js'),
  scan: () => import('./scan.js'),
  twins: () => import('./twins.js'),
  copies: () => import('./copies.js'),
  agreement: () => import('./agreement.js'),
  sandbox: () => import('./sandbox.js'),
  programs: () => import('./programs.js'),
  suites: () => import('./suites.js'),
  kills: () => import('./kills.js'),
  accuracy: () => import('./accuracy.js'),
  ssh: () => import('./ssh.js'),
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`)
  process.exit(2)
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`
const software = `${type()} ${release()}, Node ${process.versions.node}`
console.log(
  `${availableParallelism()} × ${cpus()[0]?.model}, ${memory}, ${software}, load ${loadavg()[0].toFixed(1)} at the start.`,
)

for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const scope = createScope()
  // The servers and load generators are in process groups of their own, which Ctrl-C does not reach.
  const interrupt = () => scope.close().finally(() => process.exit(130))
  process.once('SIGINT', interrupt)
  try {
    const { title, columns, rows } = await (await BENCHMARKS[name]()).default(scope)
    console.log(`\n### ${title}\n\n${markdownTable([columns, ...rows].map((row) => row.map(String)))}`)
  } catch (error) {
    console.error(`\nThe benchmark ${name} failed:`, error)
    process.exitCode = 1
  } finally {
    process.off('SIGINT', interrupt)
    await scope.close()
  }
}
