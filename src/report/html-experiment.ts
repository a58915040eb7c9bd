// One experiment's card on the page.
import {
  MEASURED_PHASES,
  type ExperimentResult,
  type FaultResult,
  type MetricResult,
  type ProbeResult,
  type RequestSummary,
} from '../model/result.js'
import { badge, callout, chart, problemCallout, section, small, table, warningCallout } from './html-parts.js'
import { markup, type Content } from './markup.js'
import { timelines } from './timelines.js'
import {
  capital,
  checkRuns,
  criterionRows,
  faultRoute,
  faultState,
  figure,
  join,
  manualChecks,
  policyDecision,
  position,
  span,
  wasSkipped,
} from './wording.js'

const PHASE_NAMES = MEASURED_PHASES.map(capital)

const REQUEST_FIGURES = [
  ['error_rate', 'Error rate', 'fraction'],
  ['latency_p50', 'Latency p50', 'ms'],
  ['latency_p95', 'Latency p95', 'ms'],
  ['latency_p99', 'Latency p99', 'ms'],
  ['throughput', 'Throughput', 'per_second'],
  ['samples', 'Requests', 'number'],
] as const

function criteria(experiment: ExperimentResult): Content[] {
  const rows = criterionRows(experiment)
  const manual = manualChecks(experiment).map((text) => markup`<p>${badge('manual', 'check by hand')} ${text}</p>`)
  if (experiment.verdict === 'planned') {
    return [...rows.map(({ criterion }) => markup`<p><code>${criterion.text}</code></p>`), ...manual]
  }
  const body = rows.map(({ criterion: { status, text }, judged, cells, limit, interval, note }) => [
    markup`${badge(status)} <code>${text}</code>${small(note)}`,
    ...MEASURED_PHASES.map((phase) =>
      cells[phase] && phase === judged
        ? markup`<b class="${status}">${cells[phase]}</b>${small(interval)}`
        : cells[phase],
    ),
    limit,
  ])
  return [table(['Criterion', ...PHASE_NAMES, 'Limit'], body), ...manual]
}

function charts(experiment: ExperimentResult): Content[] {
  const phases = experiment.phases
    .filter(({ start, end }) => end > Math.max(start, 0))
    .map(({ name, start, end }) => ({ name, start: start / 1000, end: end / 1000 }))
  const last = experiment.phases.at(-1)?.end
  const faults = experiment.faults.flatMap(({ start, end = last }) =>
    start === undefined ? [] : { start: start / 1000, end: (end ?? start) / 1000 },
  )
  const figures = timelines(experiment).map((timeline) => chart(timeline.title, { ...timeline, phases, faults }))
  if (figures.length === 0) return []
  return [small('Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.'), figures]
}

function probeTable(probe: ProbeResult): Content {
  if (!MEASURED_PHASES.some((phase) => probe[phase])) return undefined
  const row = (label: string, cell: (summary: RequestSummary) => Content) => [
    label,
    ...MEASURED_PHASES.map((phase) => probe[phase] && cell(probe[phase])),
  ]
  const rows = REQUEST_FIGURES.map(([key, label, unit]) =>
    row(label, (summary) => [figure(summary[key], unit) || '–', small(span(summary.intervals[key], unit))]),
  )
  if (MEASURED_PHASES.some((phase) => probe[phase]?.top_error))
    rows.push(row('Commonest error', (one) => one.top_error))
  const notes = [
    'Ranges are 95% intervals.',
    probe.recovery_time !== undefined && `Recovered in ${figure(probe.recovery_time, 'ms')}.`,
    probe.lag_p99 !== undefined &&
      `The prober's own lag (p99) was ${figure(probe.lag_p99, 'ms')}, not counted as latency.`,
  ]
  return markup`<h4>${probe.name} (${probe.type})</h4>${table(['Figure', ...PHASE_NAMES], rows)}${small(join(notes, ' '))}`
}

const metricRow = (metric: MetricResult): Content[] => [
  metric.name,
  ...MEASURED_PHASES.map((phase) => {
    const summary = metric[phase]
    return summary && [figure(summary.avg, metric.unit), small(span([summary.min, summary.max], metric.unit))]
  }),
]

const listing = (title: string, text: string, open: boolean) =>
  text && markup`<details${open && ' open'}><summary>${title}</summary><pre>${text}</pre></details>`

function faultCard(fault: FaultResult, planned: boolean): Content {
  const { status, text } = faultState(fault)
  return markup`<div class="fault">
<p>${!planned && badge(status, text)} <code>${fault.type}</code> ${fault.summary} ${faultRoute(fault)}</p>
${!planned && small(fault.evidence)}
${listing('Commands', fault.commands.join('\n'), planned)}${listing('Undo', fault.undo.join('\n'), planned || !fault.removed)}
</div>`
}

export function experimentCard(experiment: ExperimentResult, open: boolean): Content {
  const { name, verdict, reason, description, error, violations, policy, faults, probes, metrics } = experiment
  const checks = checkRuns(experiment).map(({ title, output, failed }) =>
    listing(title, output || '(no output)', failed),
  )
  const gauges = table(['Metric', ...PHASE_NAMES], metrics.map(metricRow))
  const body = [
    markup`<p class="origin">${description && [description, ' · ']}<code>${position(experiment)}</code></p>`,
    error && problemCallout(error),
    violations.map(({ type, message, hint }) => callout('error', type, message, hint)),
    experiment.warnings.map(warningCallout),
    section('Criteria', criteria(experiment)),
    section('Timeline', charts(experiment)),
    section(
      'Faults',
      faults.map((fault) => faultCard(fault, verdict === 'planned')),
    ),
    section('Checks', checks),
    section('Measurements', [
      ...probes.map(probeTable),
      gauges && markup`<h4>Metrics (average and range)</h4>${gauges}`,
    ]),
    section('Policy', [
      markup`<p>${policyDecision(experiment)}${small(policy.digest && `Digest ${policy.digest}`)}</p>`,
      policy.pending.map(({ type, message, hint }) => callout('planned', type, `Before a run: ${message}`, hint)),
    ]),
  ]
  const state = wasSkipped(experiment) ? badge('skipped', 'not run') : badge(verdict)
  return markup`<details class="card"${open && ' open'}>
<summary><h2>${name}</h2> ${state}${small(reason)}</summary>${body}</details>\n`
}
