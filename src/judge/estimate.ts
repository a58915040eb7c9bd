// A request metric over one phase, with its 95% interval.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { atRank, joined, latencyOf, quantile, rankOf, type Block } from '../model/histogram.js'
import { memoize } from '../runtime/memoize.js'
import { isAboutLatency, isMoreBetter, quantileOf } from '../schema/criterion.js'
import { standardError, wilson, Z_95, type Interval } from './statistics.js'

export interface Estimate {
  value: number
  interval: Interval
  /** For a latency: its value in a typical second, which bursts do not move. */
  typical?: number
  samples: number
  errors: number
}

type Statistic = (blocks: Block[]) => number

const RESAMPLES = 400
const SEED = 20_240_229

const total = (blocks: Block[], key: 'count' | 'errors' | 'timeouts' | 'sum') =>
  blocks.reduce((sum, block) => sum + block[key], 0)

/** A quantile of any mix of these blocks, by bisection over running totals instead of merging histograms each time. */
function quantileOver(blocks: Block[], all: Block, share: number): Statistic {
  const keys = [...all.buckets.keys()].sort((a, b) => a - b)
  const running = new Map(
    blocks.map((block) => {
      let seen = 0
      const totals = keys.map((key) => {
        seen += block.buckets.get(key) ?? 0
        return seen
      })
      return [block, totals]
    }),
  )
  return (mix) => {
    const rank = rankOf(share, total(mix, 'count'))
    const rows = mix.map((block) => running.get(block) ?? [])
    let low = 0
    let high = keys.length - 1
    while (low < high) {
      const middle = (low + high) >> 1
      let seen = 0
      for (const row of rows) seen += row[middle] ?? 0
      if (seen >= rank) high = middle
      else low = middle + 1
    }
    return Math.min(all.max, latencyOf(keys[low] ?? 0))
  }
}

/** Which of `n` blocks each resample holds: runs of neighbours, since a burst does not end with its second. */
const resamples = memoize((n: number): number[][] => {
  const random = xoroshiro128plus(SEED)
  const run = Math.round(Math.cbrt(n))
  let at = 0
  const next = (_: unknown, place: number) => {
    at = place % run === 0 ? uniformInt(random, 0, n - 1) : (at + 1) % n
    return at
  }
  return Array.from({ length: RESAMPLES }, () => Array.from({ length: n }, next))
})

/** Resamples whole blocks, because slow requests come in bursts and are not independent of one another. */
function bootstrap(blocks: Block[], statistic: Statistic): Interval {
  const values = Float64Array.from(resamples(blocks.length), (picks) =>
    statistic(picks.map((pick) => blocks[pick] as Block)),
  ).sort()
  // With few blocks the plain 2.5% cut gives too narrow an interval. This is close to the Student correction: 1% at 10.
  const cut = Math.floor(RESAMPLES * 0.025 * Math.exp(-10 / blocks.length))
  return [values[cut] ?? NaN, values[RESAMPLES - 1 - cut] ?? NaN]
}

/** The metric's value, its interval if requests were independent, and how to compute it on a resample. */
function define(metric: string, blocks: Block[], all: Block, rate: number): [number, Interval, Statistic] {
  const n = all.count
  const share = quantileOf(metric)
  if (share !== undefined) {
    const spread = Z_95 * Math.sqrt(n * share * (1 - share))
    const ranks: Interval = [Math.floor(n * share - spread), Math.ceil(n * share + spread) + 1]
    return [quantile(all, share), [atRank(all, ranks[0]), atRank(all, ranks[1])], quantileOver(blocks, all, share)]
  }
  if (metric === 'latency_max')
    return [all.max, [all.max, all.max], (mix) => Math.max(...mix.map((block) => block.max))]
  if (metric === 'latency_avg') {
    const value = all.sum / n
    const margin = Z_95 * standardError(all.sum, all.squares, n)
    return [value, [Math.max(0, value - margin), value + margin], (mix) => total(mix, 'sum') / total(mix, 'count')]
  }
  const good = isMoreBetter(metric)
  const events = (mix: Block[]) =>
    good ? total(mix, 'count') - total(mix, 'errors') : total(mix, metric === 'timeouts' ? 'timeouts' : 'errors')
  const scale = { errors: n, timeouts: n, throughput: rate }[metric] ?? 1
  const statistic: Statistic = (mix) => (events(mix) * scale) / total(mix, 'count')
  const [lower, upper] = wilson(events(blocks), n)
  return [statistic(blocks), [lower * scale, upper * scale], statistic]
}

/** The metric alone, which is cheap enough to work out while the run goes on. */
export const valueOf = (metric: string, all: Block, rate: number) =>
  all.count > 0 ? define(metric, [all], all, rate)[0] : undefined

/** `rate` is the requests that were sent in a second. */
export function estimate(metric: string, recorded: Block[], rate: number): Estimate | undefined {
  const blocks = recorded.filter((block) => block.count > 0)
  if (blocks.length === 0) return undefined
  const all = joined(blocks)
  const [value, simple, statistic] = define(metric, blocks, all, rate)
  const resampled = bootstrap(blocks, statistic)
  const interval: Interval = [Math.min(value, simple[0], resampled[0]), Math.max(value, simple[1], resampled[1])]
  const bySecond = isAboutLatency(metric) ? blocks.map((block) => statistic([block])).sort((a, b) => a - b) : []
  // Only a second with many requests has a tail of its own to show.
  const isTelling = (all.count / blocks.length) * (1 - (quantileOf(metric) ?? 0)) >= 1 && metric !== 'latency_max'
  return {
    value,
    interval,
    typical: isTelling ? bySecond[bySecond.length >> 1] : undefined,
    samples: all.count,
    errors: all.errors,
  }
}
