// An experiment's recordings as charts, for Mermaid and for the HTML page.
import type { CriterionResult, ExperimentResult, MetricResult, ProbeResult } from '../model/result.js'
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
}

const SCALES: Record<Unit, [suffix: string, factor: number]> = {
  ms: ['ms', 1],
  fraction: ['%', 100],
  bytes: ['MB', 1 / MB],
  per_second: ['/s', 1],
  number: ['', 1],
}

function timeline<Point extends { time: number }>(
  chart: Pick<Timeline, 'title' | 'kind'> & { unit: Unit; points: Point[]; criteria: CriterionResult[] },
  series: Record<string, (point: Point) => number>,
): Timeline {
  const { title, kind, unit, points, criteria } = chart
  const [suffix, factor] = SCALES[unit]
  const scale = (value: number) => (isInfinite(value) ? null : Number((value * factor).toPrecision(6)))
  return {
    title,
    kind,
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
  // A criterion that names no probe binds them all, but a relative limit is known only for the one that decided it.
  const binding = (metrics: RegExp) =>
    all.filter(
      ({ source, text, metric = '' }) =>
        metrics.test(metric) && (source === name || (text.startsWith(metric) && !/baseline/i.test(text))),
    )
  return [
    timeline(
      { title: `${name}: latency`, kind: 'latency', unit: 'ms', points, criteria: binding(/^latency_/) },
      { p95: (point) => point.latency_p95, p50: (point) => point.latency_p50 },
    ),
    timeline(
      {
        title: `${name}: errors`,
        kind: 'errors',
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
    { title: name, kind: 'metric', unit, points, criteria },
    points.every(({ min, max }) => min === max)
      ? { value: (point) => point.max }
      : { max: (point) => point.max, min: (point) => point.min },
  )
}

export const timelines = ({ probes, metrics, criteria }: ExperimentResult): Timeline[] =>
  [
    ...probes.flatMap((probe) => probeTimelines(probe, criteria)),
    ...metrics.map((metric) => metricTimeline(metric, criteria)),
  ].filter(({ series }) => series[0]?.values.some((value) => value !== null))
