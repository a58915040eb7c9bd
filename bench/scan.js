// Every service of the corpus and its twin, scanned ten times, and the time that a scan takes at its defaults.
import { bugsIn, CORPUS, noBugs, setUp } from '../test/corpus/corpus.js'
import { inScope } from '../test/testbed/scope.js'

const RUNS = Number(process.env.SCAN_RUNS ?? 10)
const AT_ONCE = 8

async function inParallel(t, jobs) {
  const results = []
  const queue = jobs.entries()
  const work = async () => {
    for (const [index, job] of queue) results[index] = await inScope(t, job)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return results
}

const isRight = (name, fixed) => async (t) => {
  const { result, output } = await (await setUp(t, name)).run('scan.json', fixed)
  const wanted = fixed ? ['passed', noBugs(name)] : ['failed', CORPUS[name].bugs]
  const right = JSON.stringify([result.verdict, bugsIn(result)]) === JSON.stringify(wanted)
  if (!right) console.error(output)
  return { name, fixed, right }
}

/** At the defaults: how long faults were on for the slowest dependency, the whole scan, and its exported experiments. */
const atDefaults = (name) => async (t) => {
  const { run } = await setUp(t, name, {})
  const { result, output } = await run('scan.json')
  const [{ faults, scan }] = result.experiments
  if (!scan) throw new Error(`The scan of ${name} did not begin:\n${output}`)
  const firsts = faults.filter((fault, index) => faults.findIndex((other) => other.name === fault.name) === index)
  const timeOn = (dependency) =>
    firsts
      .filter((fault) => fault.name.startsWith(`${dependency.name} `))
      .reduce((sum, { start, end }) => sum + end - start, 0)
  let guards = 0
  for (const { experiment } of scan.findings) {
    const [buggy, twin] = [await run(`reports/${experiment}`), await run(`reports/${experiment}`, true)]
    if (buggy.result.verdict === 'failed' && twin.result.verdict === 'passed') guards++
    else console.error(buggy.output, twin.output)
  }
  return {
    longest: Math.max(...scan.dependencies.map(timeOn)),
    whole: result.duration,
    guards: `${guards} of ${Object.values(CORPUS[name].bugs).flat().length}`,
  }
}

export default async function scan(t) {
  const names = Object.keys(CORPUS)
  const timed = await inParallel(t, names.map(atDefaults))
  const round = names.flatMap((name) => [isRight(name, false), isRight(name, true)])
  const results = await inParallel(t, Array.from({ length: RUNS }, () => round).flat())
  const count = (name, fixed) => results.filter((one) => one.name === name && one.fixed === fixed && one.right).length
  const seconds = (ms) => `${Math.round(ms / 1000)} s`
  return {
    title: `The scan, ${RUNS} runs of each`,
    columns: ['service', 'its bugs', 'all found', 'twin clean', 'guards hold', 'faults on', 'whole scan'],
    rows: names.map((name, index) => {
      const { longest, whole, guards } = timed[index]
      const bugs = Object.values(CORPUS[name].bugs).flat().join(', ')
      return [name, bugs, count(name, false), count(name, true), guards, seconds(longest), seconds(whole)]
    }),
  }
}
