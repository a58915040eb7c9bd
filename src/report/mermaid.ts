import type { ExperimentResult } from '../model/result.js'
import { codeBlock } from './markdown-syntax.js'
import { timelines, type Timeline } from './timelines.js'

const MOST_CHARTS = 3
const MOST_POINTS = 60
const THEME = {
  xyChart: { width: 800, height: 260 },
  themeVariables: { xyChart: { plotColorPalette: '#2f81f7, #e5534b' } },
}

// Mermaid has no way to escape inside a label, and reads no exponents.
const label = (text: string) => `"${text.replace(/[^\p{L}\p{N}_ .,:()/-]+/gu, ' ').slice(0, 120)}"`
const decimal = new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: 4 })
const number = (value: number) => decimal.format(value)

function chart({ title, suffix, times, series: [main], limits: [limit] }: Timeline, faults: string): string {
  const points = times.flatMap((time, index) => {
    const value = main?.values[index] ?? null
    return value === null ? [] : { time, value }
  })
  const [start, end] = [points[0]?.time ?? 0, points.at(-1)?.time ?? 0]
  if (start === end) return ''
  // Mermaid spaces points evenly, so they are resampled. A slot keeps its peak, or else the value before it.
  const count = Math.min(MOST_POINTS, points.length)
  const peaks: number[] = []
  for (const { time, value } of points) {
    const slot = Math.round(((time - start) / (end - start)) * (count - 1))
    while (peaks.length < slot) peaks.push(peaks.at(-1) ?? value)
    peaks[slot] = Math.max(peaks[slot] ?? value, value)
  }
  const lines = limit ? [peaks, peaks.map(() => limit.value)] : [peaks]
  const axis = [main?.label, suffix && `(${suffix === '%' ? 'percent' : suffix})`].join(' ').trim()
  const source = [
    `%%{init: ${JSON.stringify(THEME)}}%%`,
    'xychart-beta',
    `  title ${label(limit ? `${title} (limit in red)` : title)}`,
    `  x-axis ${label(`seconds${faults}`)} ${number(start)} --> ${number(end)}`,
    `  y-axis ${label(axis)} ${number(Math.min(0, ...lines.flat()))} --> ${number(Math.max(0, ...lines.flat()) * 1.1 || 1)}`,
    ...lines.map((values) => `  line [${values.map(number).join(', ')}]`),
  ]
  return codeBlock(source.join('\n'), 'mermaid')
}

export function mermaidTimelines(experiment: ExperimentResult): string {
  const during = experiment.phases.find(({ name }) => name === 'during')
  const faults = during ? ` (faults from ${Math.round(during.start / 1000)} to ${Math.round(during.end / 1000)})` : ''
  return timelines(experiment)
    .filter(({ kind, series }) => kind !== 'errors' || series[0]?.values.some(Boolean))
    .sort((a, b) => Math.sign(b.limits.length) - Math.sign(a.limits.length))
    .map((timeline) => chart(timeline, faults))
    .filter(Boolean)
    .slice(0, MOST_CHARTS)
    .join('\n\n')
}
