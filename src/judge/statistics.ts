export type Interval = [lower: number, upper: number]

export const Z_95 = 1.96

/** The chance of at least this many events in n trials. */
export function binomialTail(events: number, n: number, p: number): number {
  if (events <= 0 || p >= 1) return 1
  if (p <= 0 || events > n) return 0
  // In logarithms, since the first terms underflow at high rates.
  let logTerm = n * Math.log1p(-p)
  let below = 0
  for (let k = 0; k < events; k++) {
    below += Math.exp(logTerm)
    logTerm += Math.log(((n - k) / (k + 1)) * (p / (1 - p)))
  }
  return Math.max(0, 1 - below)
}

/** Wilson's 95% interval for a share. */
export function wilson(events: number, n: number): Interval {
  const z2 = Z_95 ** 2
  const centre = (events + z2 / 2) / (n + z2)
  const half = (Z_95 * Math.sqrt((events * (n - events)) / n + z2 / 4)) / (n + z2)
  return [events === 0 ? 0 : centre - half, events === n ? 1 : centre + half]
}

export const standardError = (sum: number, squares: number, n: number) =>
  Math.sqrt(Math.max(0, squares / n - (sum / n) ** 2) / n)

/** The largest number stands for infinity, which JSON lacks, and rounding must not carry the mean past it. */
export function mean(values: number[]): number {
  const total = values.reduce((sum, value) => sum + value / values.length, 0)
  return Math.max(-Number.MAX_VALUE, Math.min(total, Number.MAX_VALUE))
}
