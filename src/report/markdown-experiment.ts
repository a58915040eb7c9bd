// One experiment's part of the comment and the job summary.
import { markdownTable } from 'markdown-table'
import { MEASURED_PHASES, type ExperimentResult, type Result } from '../model/result.js'
import { besides } from './causes.js'
import { STEP_COLUMNS, stepRows } from './curve.js'
import { flawedWrites, stepListings, type Listing } from './flows.js'
import { requestFailures, violationLine, warningLine } from './markdown-causes.js'
import { scanSection } from './markdown-scan.js'
import { bullet, code, codeBlock, escape, folded, ICONS, list, paragraphs } from './markdown-syntax.js'
import { earlierOutcome } from './overview.js'
import { shownFaults } from './scan.js'
import {
  criterionRows,
  dependencyRates,
  faultRoute,
  faultState,
  figure,
  join,
  manualChecks,
  lacksOnlyConfirmation,
  policyDecision,
  position,
  type CriterionRow,
} from './wording.js'

const table = (rows: string[][], align: string[]) =>
  rows.length > 1 ? markdownTable(rows, { align, alignDelimiters: false }) : ''

function criteriaTable(experiment: ExperimentResult, result: Result): string {
  const earlier = earlierOutcome(result, experiment)
  const row = ({ criterion, judged, cells, limit, interval, note }: CriterionRow) => {
    const { status, text, unit } = criterion
    const uncertainty = status !== 'met' && interval && `<sub>95%: ${interval}</sub>`
    const decisive = join([`**${cells[judged]}**`, uncertainty], '<br>')
    const old = earlier?.criteria.find((other) => other.text === text)
    const lastTime = old ? join([ICONS[old.status], figure(old.observed, unit)], ' ') : '–'
    return [
      `${ICONS[status]} ${code(text)}${note && `<br><sub>${escape(note)}</sub>`}`,
      ...MEASURED_PHASES.map((phase) => (cells[phase] && phase === judged ? decisive : cells[phase] || '–')),
      escape(limit) || '–',
      ...(earlier ? [lastTime] : []),
    ]
  }
  const header = ['Criterion', 'Baseline', 'During', 'After', 'Limit', ...(earlier ? ['Last time'] : [])]
  return table([header, ...criterionRows(experiment).map(row)], ['l', 'r', 'r', 'r', 'r', 'r'])
}

function curveTable({ breaking_point: point }: ExperimentResult): string {
  if (!point) return ''
  const rows = stepRows(point).map(({ status, strength, cells, reason }) => [
    `${ICONS[status]} ${strength}`,
    ...cells.map((cell) => cell || '–'),
    escape(reason, 200),
  ])
  return table([[escape(point.parameter), ...STEP_COLUMNS, 'why'], ...rows], [...'lrrrl'])
}

function faultLines(experiment: ExperimentResult): string[] {
  const { verdict } = experiment
  return shownFaults(experiment).map((fault) => {
    const name = fault.name && `<b>${escape(fault.name, 120)}</b>:`
    const asked = join([name, code(fault.type), escape(`${fault.summary} ${faultRoute(fault)}`)], ' ')
    if (verdict === 'planned') return `- ${asked}`
    const { status, text } = faultState(fault)
    const state = status === 'met' ? text : `**${text}**`
    return `- ${asked}<br>${ICONS[status]} ${join([state, escape(fault.evidence)], ': ')}`
  })
}

const listing = ([title, ...lines]: Listing) => list(escape(title), lines.map(bullet))

/** What a reader needs to act on the verdict. */
export function findings(experiment: ExperimentResult, result: Result): string {
  const { verdict, reason, violations, policy } = experiment
  const planned = verdict === 'planned'
  const promised = criterionRows(experiment).map(({ criterion }) => `- ${code(criterion.text)}`)
  const manual = manualChecks(experiment).map((text) => `- ${ICONS.manual} ${escape(text)}`)
  const refusals = violations.map((one) => violationLine(besides(reason, one)))
  // Nobody reads on below a green table, so the warnings of a pass come first.
  const isPass = verdict === 'passed'
  const warnings = experiment.warnings.map(warningLine)
  return paragraphs([
    ...(isPass ? warnings : []),
    list(lacksOnlyConfirmation(experiment) ? 'Needs confirmation' : 'Refused by the policy', refusals),
    experiment.scan && scanSection(experiment.scan),
    curveTable(experiment),
    planned ? list('Would be judged on', promised) : criteriaTable(experiment, result),
    ...flawedWrites(experiment).map(listing),
    requestFailures(experiment),
    ...stepListings(experiment).map(listing),
    list('Dependencies', dependencyRates(experiment).map(bullet)),
    list('To check by hand', manual),
    list(planned ? 'Would inject' : 'Faults', faultLines(experiment)),
    (planned || policy.decision === 'refused') && `**Policy:** ${escape(policyDecision(experiment))}`,
    list('A run will need', policy.pending.map(violationLine)),
    ...(isPass ? [] : warnings),
  ])
}

function measurements({ probes, metrics }: ExperimentResult): string {
  const requests = probes.flatMap((probe) =>
    MEASURED_PHASES.flatMap((phase) => {
      const summary = probe[phase]
      if (!summary) return []
      const { samples, error_rate, latency_p50, latency_p95, latency_p99 } = summary
      const errors = figure(error_rate, 'fraction')
      const latencies = [latency_p50, latency_p95, latency_p99].map((value) => figure(value, 'ms'))
      return [[escape(probe.name), phase, String(samples), errors, ...latencies]]
    }),
  )
  const gauges = metrics.map((metric) => [
    escape(metric.name),
    ...MEASURED_PHASES.map((phase) => figure(metric[phase]?.avg, metric.unit) || '–'),
  ])
  return paragraphs([
    table([['Probe', 'Phase', 'Requests', 'Errors', 'p50', 'p95', 'p99'], ...requests], [...'llrrrrr']),
    table([['Metric (average)', 'Baseline', 'During', 'After'], ...gauges], [...'lrrr']),
  ])
}

export function details(experiment: ExperimentResult): string {
  const { faults, provision, verdict, description, policy } = experiment
  const script = (title: string, commands: string[]) =>
    commands.length > 0 && `${title}\n\n${codeBlock(commands.join('\n'), 'sh')}`
  // A scan's trials on one dependency share a relay, whose commands would be listed for each.
  const once = (lines: string[]) => (experiment.scan ? [...new Set(lines)] : lines)
  const apply = once([provision ?? [], faults].flat().flatMap(({ commands }) => commands))
  const undo = once([faults, provision ?? []].flat().flatMap((part) => part.undo))
  const commands = paragraphs([script('Apply:', apply), script('Undo:', undo)])
  if (verdict === 'planned') return folded('Exact commands and their undo', commands)
  const body = paragraphs([measurements(experiment), commands])
  const origin = join([experiment.file && code(position(experiment)), escape(description ?? '')], ' ')
  const allowed = policy.decision === 'allowed' && `Policy: ${escape(policyDecision(experiment))}`
  return folded('Measurements and commands', body && paragraphs([origin, body, allowed]))
}
