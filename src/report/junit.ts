import type { CriterionResult, ExperimentResult, Problem, Result } from '../model/result.js'
import { failsScan, rowsOf, type ScanResult } from '../model/scan.js'
import { happening } from '../scan/case.js'
import { trialNamed } from '../scan/trials/registry.js'
import { besides, crashes, crashOutput, otherReasons, probeListings, processState } from './causes.js'
import { markup } from './markup.js'
import { acceptance } from './scan.js'
import { findingsIn } from './scan-table.js'
import {
  criterionRow,
  dependencyRates,
  failedChecks,
  isBad,
  isFailure,
  isKnown,
  join,
  NOTHING_RAN,
  position,
  remarks,
} from './wording.js'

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
  /** The evidence, when there is no failed case to attach it to. */
  output?: string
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
    detail: join([note, ...outputs.map(({ title, output }) => `${title}\n${output}`)], '\n'),
  }
}

function scanCases(scan: ScanResult): Case[] {
  return rowsOf(scan).flatMap((row): Case[] => {
    const { name, trials, note } = row
    if (trials.length === 0) return [{ name, outcome: 'skipped', message: note }]
    return trials.map((result): Case => {
      const { trial, tested, outcome, unconfirmed } = result
      const found = findingsIn(scan.findings, name, result)
      const fresh = found.filter(failsScan)
      const detail = fresh.map(({ message, evidence, output, hint, command }) =>
        join([message, ...evidence, output, hint, command], '\n'),
      )
      const own = { name: happening(row, trialNamed(trial)), message: join([outcome, ...found.map(acceptance)], '; ') }
      if (fresh.length > 0) return { ...own, outcome: 'failure', detail: detail.join('\n\n') }
      return { ...own, outcome: tested && !unconfirmed && found.length === 0 ? undefined : 'skipped' }
    })
  })
}

function evidence(experiment: ExperimentResult): string {
  const { reason, error, violations } = experiment
  const crashed = crashes(experiment).map((process) => {
    const title = join([`${process.name} ${processState(process)}`, process.log], ' · log: ')
    return join([title, crashOutput(process)], '\n')
  })
  const problems = [error ?? [], violations].flat().map((problem) => explain(besides(reason, problem)))
  const others = otherReasons(experiment).map((other) => `Also: ${other}`)
  const requests = probeListings(experiment).map((lines) => lines.join('\n  '))
  const rates = dependencyRates(experiment).join('\n')
  const warnings = experiment.warnings.map((warning) => `Warning: ${warning}`)
  return join([...crashed, ...problems, ...others, ...requests, rates, ...warnings], '\n\n')
}

/** Whether the criteria's own cases account for a bad verdict. */
function criteriaExplain(experiment: ExperimentResult): boolean {
  const { verdict, reason, criteria, obligations = [] } = experiment
  const otherCause = obligations.some((one) => !one.holds && one.name !== 'met' && one.reason === reason)
  if (verdict === 'failed' && experiment.scan?.findings.some(failsScan)) return true
  if (otherCause || crashes(experiment).length > 0) return false
  return criteria.some(({ status }) => status === (verdict === 'failed' ? 'missed' : verdict))
}

function experimentSuite(experiment: ExperimentResult): Suite {
  const { name, file, verdict, reason, skipped, criteria, phases } = experiment
  const trials = experiment.scan ? scanCases(experiment.scan) : []
  const cases = [...trials, ...criteria.map((criterion) => criterionCase(criterion, experiment))]
  // On a shared service the first phase is borrowed from the previous experiment, whose time already counts it.
  const start = experiment.shared_stage ? (phases[0]?.end ?? 0) : 0
  const end = phases.at(-1)?.end ?? 0
  const suite = { name, file, duration: end - start, cases }
  const found = evidence(experiment)
  if (isKnown(experiment)) {
    const others = cases.map((one) => (one.outcome ? { ...one, outcome: 'skipped' as const } : one))
    const own: Case = {
      name: 'verdict',
      outcome: 'skipped',
      message: `known failure: ${reason} ${remarks(experiment)}`,
    }
    return { ...suite, cases: [own, ...others], output: found }
  }
  if (isFailure(experiment) && !criteriaExplain(experiment)) {
    const outcome = verdict === 'failed' ? 'failure' : 'error'
    cases.unshift({ name: 'verdict', outcome, message: `${verdict}: ${reason}`, detail: found })
    return suite
  }
  if (cases.length === 0) {
    cases.push({ name: 'verdict', outcome: skipped || verdict === 'planned' ? 'skipped' : undefined, message: reason })
  }
  const red = cases.find(({ outcome }) => outcome === 'failure') ?? cases.find(({ outcome }) => outcome === 'error')
  if (!red) return { ...suite, output: found }
  red.detail = join([reason, remarks(experiment), red.detail, found], '\n\n')
  return suite
}

/** What went wrong outside any experiment. */
function runErrors({ errors, verdict, reason, experiments }: Result): Suite[] {
  const cases = errors.map((error): Case => ({
    name: position(error) || 'run',
    outcome: 'error',
    message: error.message,
    detail: explain(error),
  }))
  if (cases.length === 0 && isBad(verdict) && !experiments.some((one) => one.verdict === verdict && !one.skipped)) {
    cases.push({ name: 'verdict', outcome: 'error', message: `${verdict}: ${reason}` })
  }
  return cases.length > 0 ? [{ name: 'chaos-action', duration: 0, cases }] : []
}

function totals(cases: Case[], duration: number) {
  const count = (outcome: Case['outcome']) => cases.filter((one) => one.outcome === outcome).length
  const bad = markup`failures="${count('failure')}" errors="${count('error')}"`
  return markup`tests="${cases.length}" ${bad} skipped="${count('skipped')}" time="${(duration / 1000).toFixed(3)}"`
}

function testsuite({ name: suite, file, duration, cases, output }: Suite) {
  const testcases = cases.map(({ name, outcome, message, detail }) => {
    const body = outcome && markup`<${outcome} message="${message}">${detail}</${outcome}>`
    return markup`    <testcase classname="${suite}" name="${name}"${file && markup` file="${file}"`}>${body}</testcase>\n`
  })
  const out = output && markup`    <system-out>${output}</system-out>\n`
  return markup`  <testsuite name="${suite}" ${totals(cases, duration)}>\n${testcases}${out}  </testsuite>\n`
}

export function renderJunit(result: Result): string {
  const suites = [...runErrors(result), ...result.experiments.map(experimentSuite)]
  const cases = suites.flatMap((suite) => suite.cases)
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="chaos-action" ${totals(cases, result.duration)}>
${suites.map(testsuite)}</testsuites>
`.source
}
