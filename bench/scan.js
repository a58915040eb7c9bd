// Every service of the corpus and its twin, scanned five times with copies, and the service as often without.
import { bugsIn, CORPUS, noBugs, setUp, verdictOf } from '../test/corpus/corpus.js'
import { inParallel } from './parallel.js'

const RUNS = Number(process.env.SCAN_RUNS ?? 5)
// Copies need idle cores.
const AT_ONCE = { withCopies: 4, alone: 10 }

const isRight = (name, fixed, flags) => async (t) => {
  const { result, output } = await (await setUp(t, name)).run('scan.json', fixed, '--watch', '0', ...flags)
  const wanted = fixed ? ['passed', noBugs(name)] : [verdictOf(name), CORPUS[name].bugs]
  const right = JSON.stringify([result.verdict, bugsIn(result)]) === JSON.stringify(wanted)
  if (!right) console.error(output)
  return { name, fixed, right, hadCopies: result.experiments[0].scan?.copies > 1 }
}

/** At the defaults: for how many findings both the guard and the command show it for the bug, and pass on the twin. */
const repeats = (name) => async (t) => {
  const { run, workspace } = await setUp(t, name, {})
  const { result, output } = await run('scan.json')
  const [{ scan }] = result.experiments
  if (!scan) throw new Error(`The scan of ${name} did not begin:\n${output}`)
  const holds = async (command) => {
    const [buggy, twin] = [await workspace.printed(command), await workspace.printed(command, { env: { FIXED: '1' } })]
    const shows = ({ result }) => result.experiments[0].scan?.findings.some(({ known }) => !known)
    const isRight = shows(buggy) && !shows(twin) && twin.result.verdict === 'passed'
    if (!isRight) console.error(buggy.output, twin.output)
    return isRight
  }
  let held = 0
  for (const { experiment, command } of scan.findings)
    if ((await holds(`chaos-action run reports/${experiment}`)) && (await holds(command))) held++
  return `${held} of ${Object.values(CORPUS[name].bugs).flat().length}`
}

export default async function scan(t) {
  const names = Object.keys(CORPUS)
  const often = (jobs) => Array.from({ length: RUNS }, () => jobs).flat()
  const withoutCopies = often(names.map((name) => isRight(name, false, ['--copies', '1'])))
  const others = await inParallel(t, AT_ONCE.alone, [...names.map(repeats), ...withoutCopies])
  const [held, alone] = [others.slice(0, names.length), others.slice(names.length)]
  const both = names.flatMap((name) => [false, true].map((fixed) => isRight(name, fixed, ['--copies', '4'])))
  const together = await inParallel(t, AT_ONCE.withCopies, often(both))
  return {
    title: `The scan, ${RUNS} runs of each`,
    columns: ['service', 'its bugs', 'all found', 'with `--copies 1`', 'twin clean', 'had copies', 'guards hold'],
    rows: names.map((name, index) => {
      const count = (results, which) => results.filter((one) => one.name === name && which(one)).length
      const found = [together, alone].map((results) => count(results, ({ right, fixed }) => right && !fixed))
      const clean = count(together, ({ right, fixed }) => right && fixed)
      const hadCopies = `${count(together, (one) => one.hadCopies)} of ${2 * RUNS}`
      return [name, Object.values(CORPUS[name].bugs).flat().join(', '), ...found, clean, hadCopies, held[index]]
    }),
  }
}
