import type { GaugeHistory, GaugeSample, Span } from '../model/history.js'
import type { MeasuredPhase } from '../model/result.js'
import type { Criterion, Subject } from '../schema/criterion.js'
import { mean } from './statistics.js'

export type Measured = Extract<GaugeSample, { min: number }>

export const isMeasured = (sample: GaugeSample): sample is Measured => sample.error === undefined

/** The samples that speak for a phase: those taken after its lag, of data from the phase itself. */
export function samplesIn({ gauge, samples }: GaugeHistory, spans: Span[], phase: MeasuredPhase): GaugeSample[] {
  const span = spans.find(({ name }) => name === phase)
  if (!span) return []
  // A counter's reading covers the time since the one before, so the first after the end still belongs to the phase.
  const end = gauge.counter ? (samples.find(({ time }) => time >= span.end)?.time ?? Infinity) + 1 : span.end
  return samples.filter((s) => s.time >= span.start + gauge.lag && s.time < end && !(isMeasured(s) && s.stale))
}

/** The share of the time up to `end` with no data. Time, not samples: a source that hangs yields few of them. */
export function blindShare(samples: GaugeSample[], end: number): number {
  const lengths = samples.map(({ time }, index) => Math.max(0, Math.min(samples[index + 1]?.time ?? end, end) - time))
  const blind = samples.reduce((sum, sample, index) => sum + (isMeasured(sample) ? 0 : (lengths[index] ?? 0)), 0)
  return blind && blind / (end - (samples[0]?.time ?? 0))
}

export function averageOf(samples: Measured[]): number {
  const usual = mean(samples.map(({ length = 1 }) => length))
  return mean(samples.map(({ avg, length }) => (length === undefined ? avg : (avg * length) / usual)))
}

export const extremesOf = (samples: Measured[]) => ({
  min: samples.reduce((least, sample) => Math.min(least, sample.min), Infinity),
  max: samples.reduce((most, sample) => Math.max(most, sample.max), -Infinity),
})

export function gaugeValue(
  samples: Measured[],
  { operator, bound }: Pick<Criterion, 'operator' | 'bound'>,
  statistic: Extract<Subject, { kind: 'gauge' }>['statistic'],
  counter = false,
): number | undefined {
  if (samples.length === 0) return undefined
  if (statistic === 'avg') return averageOf(samples)
  if (counter) return samples.reduce((sum, sample) => sum + sample.sum, 0)
  const { min, max } = extremesOf(samples)
  if (statistic !== 'worst') return { min, max }[statistic]
  if (operator === '==') return Math.abs(min - bound.plus) > Math.abs(max - bound.plus) ? min : max
  return operator.startsWith('<') ? max : min
}
