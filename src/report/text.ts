// For a terminal or a CI log.
import { styleText } from 'node:util'
import {
  MEASURED_PHASES,
  type ExperimentResult,
  type FaultResult,
  type Problem,
  type Result,
  type Violation,
} from '../model/result.js'
import type { FindingResult, ScanResult, ScanTable } from '../model/scan.js'
import { clip, oneLine, printable } from '../runtime/printable.js'
import { besides, crashes, crashOutput, otherReasons, probeListings, processState } from './causes.js'
import { STEP_COLUMNS, stepRows } from './curve.js'
import { changes, facts, headline, notCompared, soleExperiment, worstFirst } from './overview.js'
import { factsLine, acceptance, againLabel, newsOf, notesOn, shownFaults } from './scan.js'
import { causesOf, effectOf, stateOf } from './scan-table.js'
import { scanTableRows } from './text-scan-table.js'
import {
  criterionRows,
  dependencyRates,
  failedChecks,
  faultRoute,
  faultState,
  isFailure,
  isKnown,
  join,
  manualChecks,
  NOTHING_RAN,
  policyDecision,
  position,
  remarks,
  standing,
  tailOf,
} from './wording.js'

type Style = Parameters<typeof styleText>[0]

/** Defuses what GitHub's runner would take for a command: `::name::` at the start of a line, `##[name]` anywhere. */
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
  known: ['○', 'yellow'],
  warning: ['!', 'yellow'],
  other: ['·', 'dim'],
  'not made': ['-', 'dim'],
  'known failure': ['○', 'yellow'],
  'not run': ['-', 'dim'],
} as const

const NAME_WIDTH = 60

interface Line {
  text: string
  style?: Style
}

const indent = (text: string, margin: string) => margin + printable(text).replaceAll('\n', `\n${margin}`)
const line = (depth: number, text: string, style?: Style): Line => ({ text: indent(text, '  '.repeat(depth)), style })
const marked = (status: keyof typeof LOOKS, text: string) => line(1, `${LOOKS[status][0]} ${text}`, LOOKS[status][1])
const dimmed = (text: string) => (text ? [line(2, text, 'dim')] : [])
const quoted = (output: string) => (output ? [line(1, indent(output, '│ '))] : [])

const banner = (verdict: keyof typeof LOOKS, text: string) =>
  line(0, join([`${LOOKS[verdict][0]} ${verdict.toUpperCase()}`, text], '  '), ['bold', LOOKS[verdict][1]])

// `plain` is applied to whole lines, since two harmless values side by side can form a runner command.
function print(paragraphs: Line[][], color: boolean): string {
  const paint = ({ text, style }: Line) =>
    color && style ? styleText(style, plain(text), { validateStream: false }) : plain(text)
  return join(
    paragraphs.map((lines) => lines.map(paint).join('\n')),
    '\n\n',
  )
}

export function renderProblem(problem: Problem): string {
  const statement = join([position(problem), problem.message], ': ')
  const hint = problem.hint && indent(`hint: ${problem.hint}`, '  ')
  return plain(join([statement, hint], '\n'))
}

const violation = (status: 'missed' | 'manual', { type, message, hint }: Violation) => [
  marked(status, message ? `${message} (${type})` : type),
  ...dimmed(hint && `hint: ${hint}`),
]

const widest = (rows: string[][], column: number) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0))

function criteriaTable(experiment: ExperimentResult): Line[] {
  const rows = criterionRows(experiment)
  if (rows.length === 0) return []
  const header = ['criterion', ...MEASURED_PHASES, 'limit']
  const body = rows.map(({ criterion, cells, limit }) =>
    [criterion.text, ...MEASURED_PHASES.map((phase) => cells[phase]), limit].map((cell) => oneLine(cell) || '-'),
  )
  const width = (column: number) => widest([header, ...body], column)
  const align = (cells: string[] = []) =>
    cells.map((cell, column) => (column ? cell.padStart(width(column)) : cell.padEnd(width(column)))).join('   ')
  return [
    line(2, align(header), 'dim'),
    ...rows.flatMap(({ criterion: { status }, interval, note }, index) => [
      marked(status, align(body[index])),
      ...dimmed(join([status !== 'met' && interval && `95% interval: ${interval}`, note], '; ')),
    ]),
  ]
}

function findingLines(finding: FindingResult, index: number): Line[] {
  const { known, message, output = '', evidence, hint, command, experiment } = finding
  const details = [...quoted(crashOutput({ output })), ...evidence.flatMap(dimmed), line(2, `fix: ${hint}`)]
  return [
    index === 0 ? marked(stateOf(finding), message) : line(2, effectOf(finding), LOOKS[stateOf(finding)][1]),
    ...(known ? dimmed(acceptance(finding)) : details),
    ...(command && !known && index === 0 ? [line(2, `${againLabel(finding)}: ${command}`)] : []),
    ...dimmed(experiment ? `experiment: ${experiment}, in the report folder` : ''),
  ]
}

const tableLines = (scan: ScanTable): Line[] =>
  scanTableRows(scan).map(({ state, text }) =>
    line(1, `${state ? LOOKS[state][0] : ' '} ${text}`, state === 'met' ? undefined : state && LOOKS[state][1]),
  )

export const renderScanTable = (scan: ScanTable) => print([tableLines(scan)], false)

function scanParagraphs(scan: ScanResult): Line[][] {
  return [
    tableLines(scan),
    ...causesOf(scan).map((cause) => cause.flatMap(findingLines)),
    scan.dependencies.map((one) => line(1, join([`${one.name} at ${one.address}`, factsLine(one, scan)], ': '))),
    notesOn(scan).map((note) => line(1, note, 'dim')),
  ]
}

function curveTable({ breaking_point: point }: ExperimentResult): Line[] {
  if (!point) return []
  const align = (cells: string[]) => cells.map((cell) => (cell || '-').padStart(10)).join('')
  return [
    line(2, align([point.parameter, ...STEP_COLUMNS]), 'dim'),
    ...stepRows(point).map(({ status, strength, cells }) => marked(status, align([strength, ...cells]))),
  ]
}

const steps = (label: string, commands: string[]) =>
  commands.length > 0 ? [line(2, label, 'dim'), ...commands.map((command) => line(3, command))] : []

function faultTitle(fault: FaultResult): string {
  const label = fault.name ? `${fault.name} (${fault.type})` : fault.type
  return `${label}: ${fault.summary} ${faultRoute(fault)}`
}

const plannedSteps = (title: string, { commands, undo }: Pick<FaultResult, 'commands' | 'undo'>) => [
  line(1, title, 'bold'),
  ...steps('would run:', commands),
  ...steps('would undo with:', undo),
]

const plan = (experiment: ExperimentResult): Line[][] => [
  experiment.provision ? plannedSteps('The service', experiment.provision) : [],
  ...experiment.faults.map((fault) => plannedSteps(faultTitle(fault), fault)),
  criterionRows(experiment).map(({ criterion }) => line(1, `Criterion: ${criterion.text}`)),
]

function cause(experiment: ExperimentResult): Line[][] {
  const { reason, error, violations } = experiment
  const advice = error && renderProblem(besides(reason, error)).trimStart()
  return [
    ...crashes(experiment).map((process) => [
      line(1, join([`${oneLine(process.name)} ${processState(process)}`, process.log], ' · log: '), 'bold'),
      ...quoted(crashOutput(process)),
    ]),
    advice ? [line(1, advice)] : [],
    violations.flatMap((one) => violation('missed', besides(reason, one))),
    otherReasons(experiment).map((other) => line(1, `Also: ${other}`)),
  ]
}

const findings = (experiment: ExperimentResult): Line[][] => [
  ...(experiment.scan ? scanParagraphs(experiment.scan) : []),
  curveTable(experiment),
  criteriaTable(experiment),
  dependencyRates(experiment).map((text) => line(2, text, 'dim')),
  ...probeListings(experiment).map(([title, ...lines]) => [
    line(1, title, 'bold'),
    ...lines.map((text) => line(2, text)),
  ]),
  shownFaults(experiment).flatMap((fault) => {
    const { status, text } = faultState(fault)
    return [
      marked(status, faultTitle(fault)),
      ...dimmed(join([text, fault.evidence], ': ')),
      ...steps('undo:', fault.removed ? [] : fault.undo),
    ]
  }),
  ...failedChecks(experiment).map(({ title, output }) => [line(1, title, 'bold'), ...quoted(tailOf(output))]),
]

export function renderExperiment(experiment: ExperimentResult, options: { color: boolean }): string {
  const { verdict, reason, policy } = experiment
  const planned = verdict === 'planned'
  return print(
    [
      [banner(standing(experiment), oneLine(experiment.name)), line(1, join([reason, remarks(experiment)], '\n'))],
      ...cause(experiment),
      ...(planned ? plan(experiment) : findings(experiment)),
      manualChecks(experiment).map((text) => marked('manual', `Check by hand: ${text}`)),
      planned || policy.decision === 'refused' ? [line(1, `Policy: ${policyDecision(experiment)}`)] : [],
      policy.pending.flatMap((one) => violation('manual', { ...one, message: `Before a run: ${one.message}` })),
    ],
    options.color,
  )
}

function overview({ experiments }: Result): Line[] {
  const nameOf = ({ name }: ExperimentResult) => clip(oneLine(name), NAME_WIDTH)
  const standingWidth = Math.max(...experiments.map((one) => standing(one).length))
  const nameWidth = Math.max(...experiments.map((one) => nameOf(one).length))
  return worstFirst(experiments).map((one) => {
    const needsReason = isFailure(one) || isKnown(one) || one.breaking_point !== undefined
    const why = oneLine(join([needsReason && one.reason, remarks(one)], ' '))
    const cells = [standing(one).padEnd(standingWidth), nameOf(one).padEnd(nameWidth), why]
    return marked(standing(one), cells.join('   ').trimEnd())
  })
}

export function renderVerdict(result: Result, options: { color: boolean }): string {
  const { verdict, errors } = result
  const alone = soleExperiment(result) !== undefined
  // The reason is not repeated if it was printed just above, with the only experiment or as an error.
  const said = alone || errors.some(({ message }) => message === result.reason)
  const details = [
    verdict === 'planned' && alone ? NOTHING_RAN : '',
    facts(result).join(' · '),
    notCompared(result),
    ...newsOf(result).map((text) => `New since last time: ${text}`),
    ...changes(result).map(({ name, change }) => `Changed: ${oneLine(name)}: ${change}`),
  ]
  return print(
    [
      errors.map((problem) => line(0, renderProblem(problem))),
      [
        banner(verdict, said ? '' : headline(result)),
        ...(alone ? [] : overview(result)),
        ...details.filter(Boolean).map((text) => line(1, text)),
      ],
    ],
    options.color,
  )
}
