// For a terminal or a CI log.
import { styleText } from 'node:util'
import { MEASURED_PHASES, type ExperimentResult, type Problem, type Result, type Violation } from '../model/result.js'
import { oneLine, printable } from '../runtime/printable.js'
import {
  changes,
  criterionRows,
  facts,
  failedChecks,
  faultRoute,
  faultState,
  join,
  lastLines,
  manualChecks,
  NOTHING_RAN,
  policyDecision,
  position,
} from './wording.js'

type Style = Parameters<typeof styleText>[0]

/** The runner obeys `::command::` at the start of a line, and `##[command]` anywhere. */
export const plain = (text: string): string =>
  printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')

const LOOKS = {
  passed: ['✔', 'green'],
  met: ['✔', 'green'],
  failed: ['✘', 'red'],
  missed: ['✘', 'red'],
  error: ['✘', 'red'],
  invalid: ['✘', 'red'],
  blocked: ['■', 'yellow'],
  aborted: ['■', 'yellow'],
  inconclusive: ['?', 'yellow'],
  planned: ['○', 'cyan'],
  manual: ['○', 'cyan'],
} as const

interface Line {
  text: string
  style?: Style
}

const indent = (text: string, margin: string) => margin + printable(text).replaceAll('\n', `\n${margin}`)
const line = (depth: number, text: string, style?: Style): Line => ({ text: indent(text, '  '.repeat(depth)), style })
const marked = (status: keyof typeof LOOKS, text: string) => line(1, `${LOOKS[status][0]} ${text}`, LOOKS[status][1])
const aside = (text: string) => (text ? [line(2, text, 'dim')] : [])

const banner = (verdict: Result['verdict'], text: string) =>
  line(0, join([`${LOOKS[verdict][0]} ${verdict.toUpperCase()}`, text], '  '), ['bold', LOOKS[verdict][1]])

// Whole lines are made plain, since two harmless values can meet to form a command.
function print(paragraphs: Line[][], color: boolean): string {
  const paint = ({ text, style }: Line) =>
    color && style ? styleText(style, plain(text), { validateStream: false }) : plain(text)
  return join(
    paragraphs.map((lines) => lines.map(paint).join('\n')),
    '\n\n',
  )
}

export const renderProblem = (problem: Problem): string =>
  plain(
    join(
      [join([position(problem), problem.message], ': '), problem.hint && indent(`hint: ${problem.hint}`, '  ')],
      '\n',
    ),
  )

const violation = (status: 'missed' | 'manual', { type, message, hint }: Violation) => [
  marked(status, `${message} (${type})`),
  ...aside(hint && `hint: ${hint}`),
]

function criteriaTable(experiment: ExperimentResult): Line[] {
  const rows = criterionRows(experiment)
  if (rows.length === 0) return []
  const header = ['criterion', ...MEASURED_PHASES, 'limit']
  const body = rows.map(({ criterion, cells, limit }) =>
    [criterion.text, ...MEASURED_PHASES.map((phase) => cells[phase]), limit].map((cell) => oneLine(cell) || '-'),
  )
  const width = (column: number) => Math.max(...[header, ...body].map((cells) => cells[column]?.length ?? 0))
  const align = (cells: string[] = []) =>
    cells.map((cell, column) => (column ? cell.padStart(width(column)) : cell.padEnd(width(column)))).join('   ')
  return [
    line(2, align(header), 'dim'),
    ...rows.flatMap(({ criterion: { status }, interval, note }, index) => [
      marked(status, align(body[index])),
      ...aside(join([note, status !== 'met' && interval && `95% interval: ${interval}.`], ' ')),
    ]),
  ]
}

const steps = (label: string, commands: string[]) =>
  commands.length > 0 ? [line(2, label, 'dim'), ...commands.map((command) => line(3, command))] : []

const plan = (experiment: ExperimentResult): Line[][] => [
  ...experiment.faults.map((fault) => [
    line(1, `${fault.type}: ${fault.summary} ${faultRoute(fault)}`, 'bold'),
    ...steps('would run:', fault.commands),
    ...steps('would undo with:', fault.undo),
  ]),
  criterionRows(experiment).map(({ criterion }) => line(1, `Criterion: ${criterion.text}`)),
]

const findings = (experiment: ExperimentResult): Line[][] => [
  criteriaTable(experiment),
  experiment.faults.flatMap((fault) => {
    const { status, text } = faultState(fault)
    return [
      marked(status, `${fault.type}: ${fault.summary} ${faultRoute(fault)}`),
      ...aside(join([text, fault.evidence], ': ')),
      ...steps('undo:', fault.removed ? [] : fault.undo),
    ]
  }),
  ...failedChecks(experiment).map(({ title, output }) => [
    line(1, title, 'bold'),
    line(1, indent(lastLines(output), '│ ')),
  ]),
]

export function renderExperiment(experiment: ExperimentResult, options: { color: boolean }): string {
  const { verdict, reason, error, policy } = experiment
  const planned = verdict === 'planned'
  return print(
    [
      [banner(verdict, oneLine(experiment.name)), ...(reason === error?.message ? [] : [line(1, reason)])],
      error ? [line(1, renderProblem(error))] : [],
      experiment.violations.flatMap((one) => violation('missed', one)),
      ...(planned ? plan(experiment) : findings(experiment)),
      manualChecks(experiment).map((text) => marked('manual', `Check by hand: ${text}`)),
      planned || policy.decision === 'refused' ? [line(1, `Policy: ${policyDecision(experiment)}`)] : [],
      policy.pending.flatMap((one) => violation('manual', { ...one, message: `Before a run: ${one.message}` })),
    ],
    options.color,
  )
}

export function renderVerdict(result: Result, options: { color: boolean }): string {
  // A lone experiment's block, just above, has given the reason.
  const said = result.experiments.length === 1 && result.experiments[0]?.reason === result.reason
  const reason = said ? '' : result.reason
  const silentPlan = result.verdict === 'planned' && !/nothing (ran|was run)/i.test(reason)
  const details = [
    silentPlan ? NOTHING_RAN : '',
    facts(result).join(' · '),
    ...changes(result).map(({ name, change }) => `Changed: ${oneLine(name)}: ${change}`),
  ]
  return print(
    [
      result.errors.map((problem) => line(0, renderProblem(problem))),
      [banner(result.verdict, reason), ...details.filter(Boolean).map((text) => line(1, text))],
    ],
    options.color,
  )
}
