// An experiment's recordings as charts, for Mermaid and for the HTML page.
import type { CriterionResult, ExperimentResult, MetricResult, ProbeResult } from '../model/result.js'
import { clip, oneLine } from '../runtime/printable.js'
import { MB, type Unit } from '../schema/units.js'
import { isInfinite } from './wording.js'

/** Times are seconds, and values are in the unit that `suffix` names. The first series is the main one. */
export interface Timeline {
  title: string
  kind: 'latency' | 'errors' | 'metric'
  suffix: string
  times: number[]
  series: { label: string; values: (number | null)[] }[]
  limits: { label: string; value: number; phase: string }[]
  /** Nothing happened in it: it is flat, and every criterion on its source was met. */
  quiet: boolean
}

const SCALES: Record<Unit, [suffix: string, factor: number]> = {
  ms: ['ms', 1],
  fraction: ['%', 100],
  bytes: ['MB', 1 / MB],
  per_second: ['/s', 1],
  number: ['', 1],
  bits: ['kbit', 0.001],
}

/** How far values may spread and still be flat: by an amount in their unit, or by a share of the lowest. */
function slack(kind: Timeline['kind'], unit: Unit, lowest: number): number {
  if (kind === 'latency') return Math.max(20, lowest / 2)
  return unit === 'fraction' ? Math.min(0.1, Math.max(0.005, lowest / 2)) : Math.abs(lowest) / 20
}

function isFlat(kind: Timeline['kind'], unit: Unit, values: number[]): boolean {
  if (kind === 'errors') return !values.some(Boolean)
  const lowest = values.reduce((least, value) => Math.min(least, value), Infinity)
  const ceiling = lowest + slack(kind, unit, lowest)
  return values.every((value) => value <= ceiling)
}

function timeline<Point extends { time: number }>(
  chart: Pick<Timeline, 'title' | 'kind'> & {
    source: string
    unit: Unit
    points: Point[]
    criteria: CriterionResult[]
  },
  series: Record<string, (point: Point) => number>,
): Timeline {
  const { title, kind, source, unit, points, criteria } = chart
  const [suffix, factor] = SCALES[unit]
  const scale = (value: number) => (isInfinite(value) ? null : Number((value * factor).toPrecision(6)))
  // Only p95 decides whether latency is flat: the steady gap between it and the median would look like movement.
  const readers = Object.values(series).slice(0, kind === 'latency' ? 1 : undefined)
  const values = readers.flatMap((read) => points.map(read))
  const unmet = criteria.some((one) => one.source === source && one.status !== 'met')
  return {
    title,
    kind,
    quiet: !unmet && isFlat(kind, unit, values),
    suffix,
    times: points.map(({ time }) => Math.round(time) / 1000),
    series: Object.entries(series).map(([label, read]) => ({ label, values: points.map(read).map(scale) })),
    limits: criteria.flatMap(({ text, limit, metric, phase = 'during' }) => {
      const value = limit === undefined ? null : scale(metric === 'availability' ? 1 - limit : limit)
      return value === null ? [] : { label: text, value, phase }
    }),
  }
}

function probeTimelines({ name, timeline: points }: ProbeResult, all: CriterionResult[]): Timeline[] {
  // A `shared` limit is drawn for every probe. A relative one is known only for the probe that decided the criterion.
  const binding = (metrics: RegExp) =>
    all.filter(({ source, shared, metric = '' }) => metrics.test(metric) && (source === name || shared))
  return [
    timeline(
      { title: `${name}: latency`, kind: 'latency', source: name, unit: 'ms', points, criteria: binding(/^latency_/) },
      { p95: (point) => point.latency_p95, p50: (point) => point.latency_p50 },
    ),
    timeline(
      {
        title: `${name}: errors`,
        kind: 'errors',
        source: name,
        unit: 'fraction',
        points,
        criteria: binding(/^(error_rate|availability)$/),
      },
      { errors: (point) => point.error_rate },
    ),
  ]
}

function metricTimeline({ name, unit, timeline: points }: MetricResult, all: CriterionResult[]): Timeline {
  const criteria = all.filter(({ source }) => source === name)
  return timeline(
    { title: name, kind: 'metric', source: name, unit, points, criteria },
    points.every(({ min, max }) => min === max)
      ? { value: (point) => point.max }
      : { max: (point) => point.max, min: (point) => point.min },
  )
}

/** Each time that a process ended, in seconds and in order. */
export const exitMarks = ({ processes = [] }: ExperimentResult) =>
  processes
    .flatMap(({ name, exits }) => exits.map((at) => ({ name: clip(oneLine(name), 30), time: Math.round(at) / 1000 })))
    .sort((a, b) => a.time - b.time)

export function timelines(experiment: ExperimentResult): Timeline[] {
  const { probes, metrics, criteria } = experiment
  const all = [
    ...probes.flatMap((probe) => probeTimelines(probe, criteria)),
    ...metrics.map((metric) => metricTimeline(metric, criteria)),
  ].filter(({ series }) => series[0]?.values.some((value) => value !== null))
  // Quiet charts are hidden. If a process exited and all are quiet, the first is shown so that the exit is seen.
  const unfelt = exitMarks(experiment).length > 0 && all.every(({ quiet }) => quiet)
  return all.map((one, place) => (unfelt && place === 0 ? { ...one, quiet: false } : one))
}
