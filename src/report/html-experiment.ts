// One experiment's card on the page.
import {
  MEASURED_PHASES,
  type ExperimentResult,
  type FaultResult,
  type MetricResult,
  type ProbeResult,
  type RequestSummary,
} from '../model/result.js'
import { curves, STEP_COLUMNS, stepRows } from './curve.js'
import { flawedWrites, stepListings, type Listing } from './flows.js'
import { cause, otherProcesses, requestFailures } from './html-causes.js'
import { badge, callout, chart, listing, section, small, standingBadge, table, warningCallout } from './html-parts.js'
import { scanSections } from './html-scan.js'
import { markup, type Content } from './markup.js'
import { shownFaults } from './scan.js'
import { exitMarks, timelines, type Timeline } from './timelines.js'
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
  const exits = exitMarks(experiment)
  const draw = (timeline: Timeline) => chart(timeline.title, { ...timeline, phases, faults, exits })
  const all = timelines(experiment)
  const eventful = all.filter(({ quiet }) => !quiet)
  const flat = all.filter(({ quiet }) => quiet)
  const titles = flat.map(({ title }) => title).join(', ')
  const legend = [
    'Faults are shaded orange. A dashed line is a limit, over the phase in which it is judged.',
    exits.length > 0 && 'An upright line is the exit of a process.',
  ]
  return [
    eventful.length > 0 && [small(join(legend, ' ')), eventful.map(draw)],
    flat.length > 0 && markup`<details><summary>Nothing happened in ${titles}</summary>${flat.map(draw)}</details>`,
  ]
}

function breakingPoint(experiment: ExperimentResult): Content[] {
  const { breaking_point: point } = experiment
  if (!point) return []
  const rows = stepRows(point).map(({ status, strength, cells, reason }) => [
    [badge(status, strength), small(reason)],
    ...cells,
  ])
  const last = point.steps.length - 1
  const edge = point.steps.findIndex(({ value }) => value === point.breaks) - 0.5
  const broken = point.breaks === undefined ? [] : [{ name: 'breaks', start: Math.max(0, edge), end: last }]
  const plots = curves(experiment).map(({ title, name, suffix, labels, values }) =>
    chart(title, {
      kind: 'curve',
      axis: point.parameter,
      suffix,
      labels,
      times: [...labels.keys()],
      phases: [{ name: '', start: 0, end: last }, ...broken],
      faults: broken,
      series: [{ label: name, values }],
    }),
  )
  return [plots, table([capital(point.parameter), ...STEP_COLUMNS], rows)]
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
  const notes = [
    'Ranges are 95% intervals.',
    probe.recovery_time !== undefined && `Recovered in ${figure(probe.recovery_time, 'ms')}.`,
    probe.lag_p99 !== undefined &&
      `The prober's own lag (p99) was ${figure(probe.lag_p99, 'ms')}, not counted as latency.`,
  ]
  return markup`<h4>${probe.name} (${probe.type})</h4>${table(['Figure', ...PHASE_NAMES], rows)}${small(join(notes, ' '))}`
}

const listed = ([title, ...lines]: Listing) =>
  section(title, [markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`])

const metricRow = (metric: MetricResult): Content[] => [
  metric.name,
  ...MEASURED_PHASES.map((phase) => {
    const summary = metric[phase]
    return summary && [figure(summary.avg, metric.unit), small(span([summary.min, summary.max], metric.unit))]
  }),
]

function faultCard(fault: FaultResult, planned: boolean): Content {
  const { status, text } = faultState(fault)
  return markup`<div class="fault">
<p>${!planned && badge(status, text)} ${fault.name && markup`<b>${fault.name}</b>: `}<code>${fault.type}</code> ${fault.summary} ${faultRoute(fault)}</p>
${!planned && small(fault.evidence)}
${listing('Commands', fault.commands.join('\n'), planned)}${listing('Undo', fault.undo.join('\n'), planned || !fault.removed)}
</div>`
}

/** The page's header has the reason. For an experiment that is `alone`, it has the cause and the verdict too. */
export function experimentCard(
  experiment: ExperimentResult,
  card: { id: string; open: boolean; alone: boolean },
): Content {
  const { name, verdict, description, policy, scan, probes, metrics } = experiment
  const checks = checkRuns(experiment).map(({ title, output, failed }) =>
    listing(title, output || '(no output)', failed),
  )
  const gauges = table(['Metric', ...PHASE_NAMES], metrics.map(metricRow))
  const body = [
    markup`<p class="origin">${description && [description, ' · ']}<code>${position(experiment)}</code></p>`,
    !card.alone && cause(experiment),
    experiment.warnings.map(warningCallout),
    scan && scanSections(scan),
    section('Breaking point', breakingPoint(experiment)),
    section('Criteria', criteria(experiment)),
    flawedWrites(experiment).map(listed),
    section('Failed requests', requestFailures(experiment)),
    stepListings(experiment).map(listed),
    section('Checks', checks),
    section('Timeline', charts(experiment)),
    section(
      'Faults',
      shownFaults(experiment).map((fault) => faultCard(fault, verdict === 'planned')),
    ),
    section('Processes', otherProcesses(experiment)),
    section('Measurements', [
      ...probes.map(probeTable),
      gauges && markup`<h4>Metrics (average and range)</h4>${gauges}`,
    ]),
    section('Policy', [
      markup`<p>${policyDecision(experiment)}${small(policy.digest && `Digest ${policy.digest}`)}</p>`,
      policy.pending.map(({ type, message, hint }) => callout('planned', type, `Before a run: ${message}`, hint)),
    ]),
  ]
  return markup`<details class="card" id="${card.id}"${card.open && ' open'}>
<summary><h2>${name}</h2> ${!card.alone && standingBadge(experiment)}</summary>${body}</details>\n`
}
