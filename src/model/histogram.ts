// What the probes saw, in a size that does not depend on the number of requests.
import type { Gauge, RequestProbe } from './probe.js'
import type { MeasuredPhase, Phase, ProbeResult } from './result.js'

export const TIMED_OUT = 'timed out'
export const PENDING = -1

export interface Sample {
  start: number
  /** PENDING until it has an outcome. */
  latency: number
  error: string | undefined
}

/** The requests that started in one stretch of time. */
export interface Block {
  count: number
  errors: number
  timeouts: number
  sum: number
  squares: number
  max: number
  /** How many latencies fell in each bucket. Buckets are 1% wide. */
  buckets: Map<number, number>
}

const WIDTH = Math.log(1.01)

export const emptyBlock = (): Block => ({
  count: 0,
  errors: 0,
  timeouts: 0,
  sum: 0,
  squares: 0,
  max: 0,
  buckets: new Map(),
})

export const latencyOf = (bucket: number) => Math.exp(bucket * WIDTH)

export function addTo(block: Block, latency: number, error?: string): void {
  const bucket = Math.round(Math.log(Math.max(latency, 0.01)) / WIDTH)
  block.buckets.set(bucket, (block.buckets.get(bucket) ?? 0) + 1)
  block.count++
  block.sum += latency
  block.squares += latency * latency
  block.max = Math.max(block.max, latency)
  if (error !== undefined) block.errors++
  if (error === TIMED_OUT) block.timeouts++
}

export function joined(blocks: Block[]): Block {
  const all = emptyBlock()
  for (const block of blocks) {
    for (const key of ['count', 'errors', 'timeouts', 'sum', 'squares'] as const) all[key] += block[key]
    all.max = Math.max(all.max, block.max)
    for (const [bucket, count] of block.buckets) all.buckets.set(bucket, (all.buckets.get(bucket) ?? 0) + count)
  }
  return all
}

/** The latency of the request at this rank, counted from 1 for the fastest. */
export function atRank({ buckets, count, timeouts, max }: Block, rank: number): number {
  // Timeouts are the slowest, and must not be rounded to just under a limit that equals the timeout.
  if (rank >= count || rank > count - timeouts) return max
  let seen = 0
  const bucket = [...buckets.keys()].sort((a, b) => a - b).find((key) => (seen += buckets.get(key) ?? 0) >= rank)
  return Math.min(max, latencyOf(bucket ?? 0))
}

export const rankOf = (share: number, count: number) => Math.max(1, Math.ceil(share * count - 1e-9))

export const quantile = (block: Block, share: number) => atRank(block, rankOf(share, block.count))

export interface Span {
  name: Phase
  start: number
  end: number
}

export interface PhaseRecording {
  /** A second each, or longer ones once there would be too many. */
  blocks: Block[]
  /** How often each cause of failure was seen. */
  causes: Map<string, number>
}

export interface RequestRecording {
  probe: Pick<RequestProbe, 'name' | 'type' | 'rate' | 'timeout'>
  phases: Partial<Record<MeasuredPhase, PhaseRecording>>
  timeline: ProbeResult['timeline']
  /** How late each request started. */
  lag: Block
}

export type GaugeSample =
  | { time: number; min: number; max: number; avg: number; sum: number; stale?: boolean; error?: undefined }
  | { time: number; error: string }

export interface GaugeRecording {
  gauge: Omit<Gauge, 'open'>
  samples: GaugeSample[]
}

export interface Recording {
  spans: Span[]
  requests: RequestRecording[]
  gauges: GaugeRecording[]
}
