// Recordings as they go into the result.
import {
  quantile,
  type GaugeRecording,
  type PhaseRecording,
  type RequestRecording,
  type Span,
} from '../model/histogram.js'
import { MEASURED_PHASES, type MetricResult, type ProbeResult, type RequestSummary } from '../model/result.js'
import { estimate } from './estimate.js'
import { isMeasured, samplesIn, type Measured } from './gauges.js'
import { mean } from './statistics.js'

const WITH_INTERVAL = ['error_rate', 'latency_p50', 'latency_p95', 'latency_p99']
const MOST_POINTS = 300

export const commonestCause = (phase: PhaseRecording | undefined) =>
  [...(phase?.causes ?? [])].sort((a, b) => b[1] - a[1])[0]?.[0]

function summarisePhase(phase: PhaseRecording, rate: number): RequestSummary {
  const total = (key: 'count' | 'errors' | 'timeouts' | 'sum') =>
    phase.blocks.reduce((sum, block) => sum + block[key], 0)
  const estimates = WITH_INTERVAL.flatMap((metric) => {
    const found = estimate(metric, phase.blocks, rate)
    return found ? [{ metric, ...found }] : []
  })
  const samples = total('count')
  return {
    samples,
    errors: total('errors'),
    timeouts: total('timeouts'),
    ...Object.fromEntries(estimates.map(({ metric, value }) => [metric, value])),
    throughput: (rate * (samples - total('errors'))) / samples,
    latency_avg: total('sum') / samples,
    latency_max: Math.max(...phase.blocks.map((block) => block.max)),
    intervals: Object.fromEntries(estimates.map(({ metric, interval }) => [metric, interval])),
    top_error: commonestCause(phase),
  }
}

export function summariseProbe({ probe, phases, timeline, lag }: RequestRecording, recovery?: number): ProbeResult {
  return {
    name: probe.name,
    type: probe.type,
    recovery_time: Number.isFinite(recovery) ? recovery : undefined,
    lag_p99: quantile(lag, 0.99),
    ...Object.fromEntries(Object.entries(phases).map(([name, phase]) => [name, summarisePhase(phase, probe.rate)])),
    timeline,
  }
}

const range = (samples: Measured[]) => ({
  min: samples.reduce((least, sample) => Math.min(least, sample.min), Infinity),
  max: samples.reduce((most, sample) => Math.max(most, sample.max), -Infinity),
})

export function summariseGauge(recording: GaugeRecording, spans: Span[]): MetricResult {
  const phases = MEASURED_PHASES.flatMap((phase) => {
    const samples = samplesIn(recording, spans, phase).filter(isMeasured)
    const figures = { samples: samples.length, ...range(samples), avg: mean(samples.map((sample) => sample.avg)) }
    return samples.length > 0 ? [[phase, figures] as const] : []
  })
  const all = recording.samples.filter(isMeasured)
  const stride = Math.ceil(all.length / MOST_POINTS)
  const timeline = all.flatMap(({ time }, index) =>
    index % stride ? [] : { time, ...range(all.slice(index, index + stride)) },
  )
  return { name: recording.gauge.name, unit: recording.gauge.unit, ...Object.fromEntries(phases), timeline }
}
