/** Some requests, in a size that does not depend on their number. */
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

const bucketOf = (latency: number) => Math.round(Math.log(Math.max(latency, 0.01)) / WIDTH)

export const latencyOf = (bucket: number) => Math.exp(bucket * WIDTH)

export function addTo(block: Block, latency: number): void {
  const bucket = bucketOf(latency)
  block.buckets.set(bucket, (block.buckets.get(bucket) ?? 0) + 1)
  block.count++
  block.sum += latency
  block.squares += latency * latency
  block.max = Math.max(block.max, latency)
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
  for (const bucket of [...buckets.keys()].sort((a, b) => a - b)) {
    seen += buckets.get(bucket) ?? 0
    if (seen >= rank) return Math.min(max, latencyOf(bucket))
  }
  return max
}

export const rankOf = (share: number, count: number) => Math.max(1, Math.ceil(share * count - 1e-9))

export const quantile = (block: Block, share: number) => atRank(block, rankOf(share, block.count))

/** How many of the requests were slow. If `isSlow` holds for a latency, it must hold for every longer one. */
export function countSlow({ buckets, max }: Block, isSlow: (latency: number) => boolean): number {
  if (!isSlow(max)) return 0
  // The slowest bucket stands for the exact maximum, so that a timeout is not rounded to just under its limit.
  const slowest = bucketOf(max)
  let slow = 0
  for (const [bucket, count] of buckets) if (bucket === slowest || isSlow(latencyOf(bucket))) slow += count
  return slow
}
