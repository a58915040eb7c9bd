import type { ExperimentResult } from '../model/result.js'
import { curves } from './curve.js'
import { codeBlock } from './markdown-syntax.js'
import { exitMarks, timelines, type Timeline } from './timelines.js'
import { join } from './wording.js'

const MOST_CHARTS = 3
const MOST_EXITS = 2
const MOST_POINTS = 60
const THEME = {
  xyChart: { width: 800, height: 260 },
  themeVariables: { xyChart: { plotColorPalette: '#2f81f7, #e5534b' } },
}

// Mermaid has no way to escape inside a label, and reads no exponents.
const label = (text: string) => `"${text.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu, ' ').slice(0, 150)}"`
const decimal = new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: 4 })
const number = (value: number) => decimal.format(value)
const axis = (name: string, from: number, to: number) => `${label(name)} ${number(from)} --> ${number(to)}`
const unitName = (suffix: string) => (suffix === '%' ? 'percent' : suffix)

function xyChart(title: string, xAxis: string, yAxis: string, lines: number[][]): string {
  const source = [
    `%%{init: ${JSON.stringify(THEME)}}%%`,
    'xychart-beta',
    `  title ${label(title)}`,
    `  x-axis ${xAxis}`,
    `  y-axis ${yAxis}`,
    ...lines.map((values) => `  line [${values.map(number).join(', ')}]`),
  ]
  return codeBlock(source.join('\n'), 'mermaid')
}

function chart({ title, suffix, times, series: [main], limits: [limit] }: Timeline, timeAxis: string): string {
  const points = times.flatMap((time, index) => {
    const value = main?.values[index] ?? null
    return value === null ? [] : { time, value }
  })
  const start = points[0]?.time ?? 0
  const end = points.at(-1)?.time ?? 0
  if (start === end) return ''
  // Mermaid spaces points evenly, so they are resampled. Each slot takes its peak; an empty one repeats the last.
  const count = Math.min(MOST_POINTS, points.length)
  const peaks: number[] = []
  for (const { time, value } of points) {
    const slot = Math.round(((time - start) / (end - start)) * (count - 1))
    while (peaks.length < slot) peaks.push(peaks.at(-1) ?? value)
    peaks[slot] = Math.max(peaks[slot] ?? value, value)
  }
  const lines = limit ? [peaks, peaks.map(() => limit.value)] : [peaks]
  const name = [main?.label, suffix && `(${unitName(suffix)})`].join(' ').trim()
  const bottom = Math.min(0, ...lines.flat())
  const top = Math.max(0, ...lines.flat()) * 1.1 || 1
  return xyChart(limit ? `${title} (limit in red)` : title, axis(timeAxis, start, end), axis(name, bottom, top), lines)
}

function curveChart({ title, suffix, labels, values }: ReturnType<typeof curves>[number]): string {
  const steps = labels.map((text) => label(text.replace('%', ' pct')))
  return xyChart(title, `[${steps.join(', ')}]`, axis(unitName(suffix), 0, Math.max(...values) * 1.1), [values])
}

/** Mermaid cannot mark a moment, so the label of the axis names the faults' time and the first exits. */
function timeLabel(experiment: ExperimentResult): string {
  const during = experiment.phases.find(({ name }) => name === 'during')
  const exits = exitMarks(experiment)
  const events = join(
    [
      during && `faults from ${Math.round(during.start / 1000)} to ${Math.round(during.end / 1000)}`,
      ...exits.slice(0, MOST_EXITS).map(({ name, time }) => `${name} exited at ${Number(time.toFixed(1))}`),
      exits.length > MOST_EXITS && `and ${exits.length - MOST_EXITS} more`,
    ],
    ', ',
  )
  return events ? `seconds (${events})` : 'seconds'
}

export function mermaidTimelines(experiment: ExperimentResult): string {
  if (experiment.breaking_point) return curves(experiment).map(curveChart).join('\n\n')
  const timeAxis = timeLabel(experiment)
  return timelines(experiment)
    .filter(({ quiet }) => !quiet)
    .sort((a, b) => Math.sign(b.limits.length) - Math.sign(a.limits.length))
    .map((timeline) => chart(timeline, timeAxis))
    .filter(Boolean)
    .slice(0, MOST_CHARTS)
    .join('\n\n')
}
