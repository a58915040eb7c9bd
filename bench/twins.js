// False alarms: every twin and look-alike of the corpus under all trials, on a quiet machine and on a busy one.
import { availableParallelism } from 'node:os'
import { CORPUS, LOOK_ALIKES, setUp } from '../test/corpus/corpus.js'
import { start } from '../test/testbed/process.js'
import { inScope } from '../test/testbed/scope.js'
import { inParallel } from './parallel.js'

const RUNS = Number(process.env.TWIN_RUNS ?? 10)
const MACHINES = process.env.TWIN_MACHINE?.split(',') ?? ['quiet', 'busy']
const NAMES = process.env.TWINS?.split(',') ?? [...Object.keys(CORPUS), ...Object.keys(LOOK_ALIKES)]
// A scan mostly waits, so many run at once. On the busy machine, stress-ng takes whatever they leave.
const AT_ONCE = { quiet: 10, busy: 12 }

/** Every fifth run has copies, if it can. */
const scan = (name, run) => async (t) => {
  const prepare = () => setUp(t, name, { scan: { trials: [], outage: '30s' } }, { recovery_timeout: undefined })
  // On the busy machine, a server of the test bed may not be up in time.
  const place = await prepare().catch(prepare).catch(prepare)
  const { result, output } = await place.run('scan.json', true, '--copies', run % 5 === 4 ? '3' : '1')
  const findings = result.experiments[0].scan?.findings ?? []
  if (result.verdict !== 'passed') console.error(output)
  const warnings = findings.flatMap(({ level, finding }) => (level === 'warning' ? `${name}: ${finding}` : []))
  console.error(`${name}, run ${run + 1}: ${[result.verdict, ...warnings].join(', ')}`)
  return { verdict: result.verdict, warnings }
}

const measure = (machine) => async (t) => {
  if (machine === 'busy') start(t, ['stress-ng', '--cpu', `${availableParallelism()}`, '--timeout', '6h'])
  const jobs = Array.from({ length: RUNS }, (_, run) => NAMES.map((name) => scan(name, run))).flat()
  const results = await inParallel(t, AT_ONCE[machine], jobs)
  const count = (...verdicts) => results.filter(({ verdict }) => verdicts.includes(verdict)).length
  const warnings = results.flatMap((one) => one.warnings)
  const listed = [...new Set(warnings)]
    .sort()
    .map((one) => `${warnings.filter((other) => other === one).length} × ${one}`)
  return [
    machine,
    results.length,
    count('passed'),
    count('failed'),
    results.length - count('passed', 'failed'),
    listed.join('<br>'),
  ]
}

export default async function twins(t) {
  const rows = []
  for (const machine of MACHINES) rows.push(await inScope(t, measure(machine)))
  return {
    title: `${NAMES.length} sound services, ${RUNS} runs of each`,
    columns: ['machine', 'scans', 'passed', 'false errors', 'no verdict', 'warnings'],
    rows,
  }
}
