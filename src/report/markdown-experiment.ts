// One experiment's part of the comment and the job summary.
import { markdownTable } from 'markdown-table'
import { MEASURED_PHASES, type ExperimentResult, type Problem, type Result, type Violation } from '../model/result.js'
import { code, codeBlock, escape, folded } from './markdown-syntax.js'
import {
  criterionRows,
  earlierOutcome,
  failedChecks,
  faultRoute,
  faultState,
  figure,
  join,
  lastLines,
  manualChecks,
  policyDecision,
  position,
  type CriterionRow,
} from './wording.js'

export const ICONS = {
  passed: '✅',
  met: '✅',
  failed: '❌',
  missed: '❌',
  inconclusive: '❔',
  error: '🚨',
  aborted: '⏹️',
  invalid: '❗',
  blocked: '⛔',
  planned: '📋',
  manual: '👀',
}

export const paragraphs = (parts: (string | false | undefined)[]) => join(parts, '\n\n')

const table = (rows: string[][], align: string[]) =>
  rows.length > 1 ? markdownTable(rows, { align, alignDelimiters: false }) : ''

const advice = (hint: string) => hint && `<br>💡 ${escape(hint)}`

export const problemLine = (problem: Problem) =>
  `- ${join([position(problem) && code(position(problem)), escape(problem.message)], ' ')}${advice(problem.hint)}`

export const warningLine = (warning: string) => `⚠️ ${escape(warning)}`

const violationLine = ({ type, message, hint }: Violation) => `- ${code(type)} ${escape(message)}${advice(hint)}`

const list = (title: string, lines: string[]) => lines.length > 0 && `**${title}**\n\n${lines.join('\n')}`

function criteriaTable(experiment: ExperimentResult, result: Result): string {
  const earlier = earlierOutcome(result, experiment)
  const row = ({ criterion, judged, cells, limit, interval, note }: CriterionRow) => {
    const { status, text, unit } = criterion
    const decisive = `**${cells[judged]}**${status !== 'met' && interval ? `<br><sub>95%: ${interval}</sub>` : ''}`
    const old = earlier?.criteria.find((other) => other.text === text)
    return [
      `${ICONS[status]} ${code(text)}${note && `<br><sub>${escape(note)}</sub>`}`,
      ...MEASURED_PHASES.map((phase) => (cells[phase] && phase === judged ? decisive : cells[phase] || '–')),
      escape(limit) || '–',
      ...(earlier ? [old ? join([ICONS[old.status], figure(old.observed, unit)], ' ') : '–'] : []),
    ]
  }
  const header = ['Criterion', 'Baseline', 'During', 'After', 'Limit', ...(earlier ? ['Last time'] : [])]
  return table([header, ...criterionRows(experiment).map(row)], ['l', 'r', 'r', 'r', 'r', 'r'])
}

function faultLines({ faults, verdict }: ExperimentResult): string[] {
  return faults.map((fault) => {
    const asked = `${code(fault.type)} ${escape(`${fault.summary} ${faultRoute(fault)}`)}`
    if (verdict === 'planned') return `- ${asked}`
    const { status, text } = faultState(fault)
    const state = status === 'met' ? text : `**${text}**`
    return `- ${asked}<br>${ICONS[status]} ${join([state, escape(fault.evidence)], ': ')}`
  })
}

/** What a reader needs to act on the verdict. */
export function findings(experiment: ExperimentResult, result: Result): string {
  const { verdict, error, violations, policy } = experiment
  const planned = verdict === 'planned'
  const promised = criterionRows(experiment).map(({ criterion }) => `- ${code(criterion.text)}`)
  const manual = manualChecks(experiment).map((text) => `- ${ICONS.manual} ${escape(text)}`)
  return paragraphs([
    error && problemLine(error),
    list('Refused by the policy', violations.map(violationLine)),
    planned ? list('Would be judged on', promised) : criteriaTable(experiment, result),
    list('To check by hand', manual),
    list(planned ? 'Would inject' : 'Faults', faultLines(experiment)),
    (planned || policy.decision === 'refused') && `**Policy:** ${escape(policyDecision(experiment))}`,
    list('A run will need', policy.pending.map(violationLine)),
    ...experiment.warnings.map(warningLine),
  ])
}

function measurements({ probes, metrics }: ExperimentResult): string {
  const requests = probes.flatMap((probe) =>
    MEASURED_PHASES.flatMap((phase) => {
      const summary = probe[phase]
      if (!summary) return []
      const { samples, error_rate, top_error, latency_p50, latency_p95, latency_p99 } = summary
      const errors = join([figure(error_rate, 'fraction'), top_error && escape(top_error, 100)], ' · ')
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
  const { faults, verdict, description, policy } = experiment
  const script = (title: string, commands: string[]) =>
    commands.length > 0 && `${title}\n\n${codeBlock(commands.join('\n'), 'sh')}`
  const apply = faults.flatMap((fault) => fault.commands)
  const undo = faults.flatMap((fault) => fault.undo)
  const commands = paragraphs([script('Apply:', apply), script('Undo:', undo)])
  const outputs = failedChecks(experiment).map(({ title, output }) =>
    folded(escape(title), codeBlock(lastLines(output))),
  )
  if (verdict === 'planned') return folded('Exact commands and their undo', commands)
  const body = paragraphs([measurements(experiment), commands])
  const origin = `${code(position(experiment))} ${escape(description ?? '')}`
  const allowed = policy.decision === 'allowed' && `Policy: ${escape(policyDecision(experiment))}`
  return paragraphs([...outputs, folded('Measurements and commands', body && paragraphs([origin, body, allowed]))])
}
