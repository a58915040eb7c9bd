import { PENDING, quantile, type Block, type Sample } from '../model/histogram.js'
import { binomialTail } from './statistics.js'

const WINDOWS = 3
const STEP = 50
const MOST_SLOW = 0.2
const LEAST_ERROR_RATE = 0.005
const TAIL = 0.01

/** A second, or long enough for three samples of a slow probe. */
export const windowFor = (rate: number) => Math.max(1000, 3000 / rate)

/** Follows one probe from the end of the faults, to find where its present run of good windows began. */
export class RecoveryTracker {
  /** The earliest time at which the service may have recovered. It only moves forward. */
  start: number
  /** Every window from `start` to here was good. */
  private through: number
  private readonly slow: number
  private readonly median: number
  private readonly errorRate: number

  constructor(
    origin: number,
    baseline: Block,
    noiseFloor: number,
    private readonly width: number,
  ) {
    const [p50, p95] = [quantile(baseline, 0.5), quantile(baseline, 0.95)]
    this.start = this.through = origin
    this.slow = Math.max(1.5 * p95, p95 + noiseFloor)
    this.median = Math.max(2 * p50, p50 + noiseFloor)
    this.errorRate = Math.max(baseline.errors / baseline.count, LEAST_ERROR_RATE)
  }

  get recovered(): boolean {
    return this.through >= this.start + WINDOWS * this.width - 1
  }

  advance(samples: Sample[], now: number): void {
    for (let index = 0; ;) {
      while ((samples[index]?.start ?? Infinity) < this.through) index++
      const first = samples[index]
      if (!first || first.latency === PENDING) return
      // A good window may still open with the tail of the outage, which must not be counted as after it.
      if (this.through === this.start && (first.error !== undefined || first.latency > this.slow)) {
        const next = samples[index + 1]
        if (!next) return
        this.start = this.through = Math.max(next.start, first.start + 0.001)
        continue
      }
      const end = this.through + this.width
      if (end > now) return
      let last = index
      while ((samples[last]?.start ?? Infinity) < end) last++
      const window = samples.slice(index, last)
      if (window.some((sample) => sample.latency === PENDING)) return
      if (this.isGood(window)) this.through = end
      else this.start = this.through += STEP
    }
  }

  private isGood(window: Sample[]): boolean {
    const count = (test: (sample: Sample) => boolean) => window.filter(test).length
    return (
      window.length > 0 &&
      count(({ latency }) => latency > this.slow) <= window.length * MOST_SLOW &&
      count(({ latency }) => latency > this.median) <= window.length / 2 &&
      binomialTail(
        count(({ error }) => error !== undefined),
        window.length,
        this.errorRate,
      ) > TAIL
    )
  }
}
