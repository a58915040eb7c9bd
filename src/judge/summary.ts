// A history's measurements, as they go into the result.
import { joined, quantile } from '../model/histogram.js'
import {
  outcomesOf,
  SLICE,
  slicesIn,
  spanOf,
  type GaugeHistory,
  type History,
  type RequestHistory,
  type Slice,
  type Span,
} from '../model/history.js'
import {
  MEASURED_PHASES,
  type MetricResult,
  type Phase,
  type ProbeResult,
  type RequestSummary,
} from '../model/result.js'
import { estimate } from './estimate.js'
import { averageOf, extremesOf, isMeasured, samplesIn } from './gauges.js'
import { byPhase } from './limits.js'
import { windowFor } from './recovery/requests.js'
import { blocksOf, coverageOf, failuresIn, outcomeInWords } from './requests.js'
import { summariseWrites } from './writes.js'

const WITH_INTERVAL = ['error_rate', 'latency_p50', 'latency_p95', 'latency_p99']
const MOST_POINTS = 240
const LEAST_STEP = 250

function summarisePhase(request: RequestHistory, span: Span): RequestSummary | undefined {
  const slices = slicesIn(request.slices, span)
  const { count, errors, timeouts, sum, max } = joined(slices)
  if (count === 0) return undefined
  const { rate } = coverageOf(request, span)
  const blocks = blocksOf(slices)
  const estimates = WITH_INTERVAL.flatMap((metric) => {
    const found = estimate(metric, blocks, rate)
    return found ? [{ metric, ...found }] : []
  })
  const [commonest] = failuresIn(request, slices)
  return {
    samples: count,
    errors,
    timeouts,
    ...Object.fromEntries(estimates.map(({ metric, value }) => [metric, value])),
    throughput: (rate * (count - errors)) / count,
    latency_avg: sum / count,
    latency_max: max,
    intervals: Object.fromEntries(estimates.map(({ metric, interval }) => [metric, interval])),
    top_error: commonest && outcomeInWords(commonest[0]),
    outcomes: Object.fromEntries(outcomesOf(slices)),
  }
}

function timelineOf({ probe, slices }: RequestHistory, { now, phases, faults }: History): ProbeResult['timeline'] {
  const ready = spanOf({ phases }, 'ready')?.end ?? phases[0]?.start ?? 0
  const step =
    Math.max(LEAST_STEP, (now - (phases[0]?.start ?? 0)) / MOST_POINTS, windowFor(probe.rate) / 3) - SLICE / 2
  // A point is drawn at its start, so one that ran across an edge would show a fault before it began.
  const edges = [...phases.map(({ start }) => start), ...faults.flatMap(({ beganAt }) => beganAt ?? [])]
  const points: { time: number; slices: Slice[] }[] = []
  for (const slice of slices.filter(({ start, count }) => start >= ready && count > 0)) {
    const last = points.at(-1)
    const joins =
      last && slice.start < last.time + step && !edges.some((edge) => last.time < edge && edge <= slice.start)
    if (joins) last.slices.push(slice)
    else points.push({ time: slice.start, slices: [slice] })
  }
  return points.map(({ time, slices }) => {
    const all = joined(slices)
    return {
      time,
      error_rate: all.errors / all.count,
      latency_p50: quantile(all, 0.5),
      latency_p95: quantile(all, 0.95),
    }
  })
}

/** One for each kind of failure: from under the faults if there is one, else the newest from before. */
function examplesOf({ failures, examples }: RequestHistory, history: History): ProbeResult['examples'] {
  const baseline = spanOf(history, 'baseline')
  const relevant = examples.filter(({ time }) => time >= (baseline?.start ?? 0))
  return failures.flatMap((outcome) => {
    const own = relevant.filter((example) => example.outcome === outcome)
    const chosen = own.find(({ time }) => time >= history.began) ?? own.at(-1)
    return chosen ? { outcome, text: chosen.text } : []
  })
}

export function summariseProbes(history: History, recoveryTimes: Map<string, number>): ProbeResult[] {
  return history.requests.map((request) => {
    const { name, type } = request.probe
    const recovery = recoveryTimes.get(name)
    const summarise = (phase: Phase, of = request) => {
      const span = spanOf(history, phase)
      return span && summarisePhase(of, span)
    }
    return {
      name,
      type,
      recovery_time: Number.isFinite(recovery) ? recovery : undefined,
      lag_p99: quantile(request.lag, 0.99),
      ...byPhase((phase) => summarise(phase)),
      steps: request.steps?.map((step) => ({ name: step.probe.name, ...byPhase((phase) => summarise(phase, step)) })),
      verify: summariseWrites(name, history),
      recovery: summarise('recovery'),
      failures: request.failures,
      examples: examplesOf(request, history),
      timeline: timelineOf(request, history),
    }
  })
}

/** The worst probe's p95 latency and error rate, over the requests that ended in the last second. */
export function lastSecond(history: History): { latency?: number; errorRate?: number } {
  const blocks = history.requests
    .map(({ slices }) => joined(slices.filter(({ end, max }) => end + max > history.now - 1000)))
    .filter(({ count }) => count > 0)
  if (blocks.length === 0) return {}
  return {
    latency: Math.max(...blocks.map((block) => quantile(block, 0.95))),
    errorRate: Math.max(...blocks.map(({ errors, count }) => errors / count)),
  }
}

export function summariseGauge(recording: GaugeHistory, spans: Span[]): MetricResult {
  const phases = MEASURED_PHASES.flatMap((phase) => {
    const samples = samplesIn(recording, spans, phase).filter(isMeasured)
    const figures = { samples: samples.length, ...extremesOf(samples), avg: averageOf(samples) }
    return samples.length > 0 ? [[phase, figures] as const] : []
  })
  const all = recording.samples.filter(isMeasured).filter(({ time }) => time >= (spans[0]?.start ?? 0))
  const stride = Math.ceil(all.length / MOST_POINTS)
  const timeline = all.flatMap(({ time }, index) =>
    index % stride ? [] : { time, ...extremesOf(all.slice(index, index + stride)) },
  )
  return { name: recording.gauge.name, unit: recording.gauge.unit, ...Object.fromEntries(phases), timeline }
}
