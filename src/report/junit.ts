import type { CriterionResult, ExperimentResult, Problem, Result } from '../model/result.js'
import { markup } from './markup.js'
import { criterionRow, failedChecks, isBad, join, NOTHING_RAN, position } from './wording.js'

interface Case {
  name: string
  outcome?: 'failure' | 'error' | 'skipped'
  message?: string
  detail?: string
}

interface Suite {
  name: string
  file?: string
  duration: number
  cases: Case[]
}

const OUTCOMES = { met: undefined, missed: 'failure', inconclusive: 'error', manual: 'skipped' } as const

const explain = (problem: Pick<Problem, 'message' | 'hint'> & Partial<Problem>) =>
  join([join([position(problem), problem.message], ': '), problem.hint], '\n')

function criterionCase(criterion: CriterionResult, experiment: ExperimentResult): Case {
  const { text: name, status } = criterion
  if (status === 'manual') return { name, outcome: 'skipped', message: 'To check by hand.' }
  if (experiment.verdict === 'planned') return { name, outcome: 'skipped', message: NOTHING_RAN }
  const { cells, judged, limit, interval, note } = criterionRow(criterion, experiment)
  const figures = [
    `observed ${cells[judged] || 'nothing'}`,
    limit && `limit ${limit}`,
    interval && `95% interval ${interval}`,
  ]
  const outputs = failedChecks(experiment).filter((run) => run.name === criterion.check)
  return {
    name,
    outcome: OUTCOMES[status],
    message: `${status}: ${join(figures, ', ')}`,
    detail: join([note, experiment.reason, ...outputs.map(({ title, output }) => `${title}\n${output}`)], '\n'),
  }
}

function experimentSuite(experiment: ExperimentResult): Suite {
  const { name, file, verdict, reason, criteria, error, violations, phases } = experiment
  const cases = criteria.map((criterion) => criterionCase(criterion, experiment))
  const explained = criteria.some(({ status }) => status === (verdict === 'failed' ? 'missed' : verdict))
  if (isBad(verdict) && !explained) {
    cases.push({
      name: 'verdict',
      outcome: verdict === 'failed' ? 'failure' : 'error',
      message: `${verdict}: ${reason}`,
      detail: join([error && explain(error), ...violations.map(explain)], '\n'),
    })
  }
  if (cases.length === 0)
    cases.push({ name: 'verdict', outcome: verdict === 'planned' ? 'skipped' : undefined, message: reason })
  return { name, file, duration: phases.at(-1)?.end ?? 0, cases }
}

/** What went wrong outside any experiment. */
function runSuite({ errors, verdict, reason, experiments }: Result): Suite[] {
  const cases = errors.map((error): Case => ({
    name: position(error) || 'run',
    outcome: 'error',
    message: error.message,
    detail: explain(error),
  }))
  if (cases.length === 0 && isBad(verdict) && !experiments.some((one) => one.verdict === verdict)) {
    cases.push({ name: 'verdict', outcome: 'error', message: `${verdict}: ${reason}` })
  }
  return cases.length > 0 ? [{ name: 'chaos-action', duration: 0, cases }] : []
}

function totals(cases: Case[], duration: number) {
  const count = (outcome: Case['outcome']) => cases.filter((one) => one.outcome === outcome).length
  const bad = markup`failures="${count('failure')}" errors="${count('error')}"`
  return markup`tests="${cases.length}" ${bad} skipped="${count('skipped')}" time="${(duration / 1000).toFixed(3)}"`
}

function testsuite({ name: suite, file, duration, cases }: Suite) {
  const testcases = cases.map(({ name, outcome, message, detail }) => {
    const body = outcome && markup`<${outcome} message="${message}">${detail}</${outcome}>`
    return markup`    <testcase classname="${suite}" name="${name}"${file && markup` file="${file}"`}>${body}</testcase>\n`
  })
  return markup`  <testsuite name="${suite}" ${totals(cases, duration)}>\n${testcases}  </testsuite>\n`
}

export function renderJunit(result: Result): string {
  const suites = [...runSuite(result), ...result.experiments.map(experimentSuite)]
  const cases = suites.flatMap((suite) => suite.cases)
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${totals(cases, result.duration)}>
${suites.map(testsuite)}</testsuites>
`.source
}
