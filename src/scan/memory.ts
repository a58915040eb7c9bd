// Whether a service's memory grows without bound.
import { MB } from '../schema/units.js'

// The first parts are left out, since a fault's first errors take memory once.
const PARTS = 10
const LEFT_OUT = 2
const LEAST = 15 * MB
// A part grows if it has this share of an even growth. So many need not, as when garbage is collected.
const EVEN = 0.25
const MOST_FLAT = 2
const TIMES_THE_USUAL = 2

/** The least of each part, since garbage comes and goes. */
const floorsOf = (samples: number[]) =>
  Array.from({ length: PARTS }, (_, part) =>
    Math.min(...samples.slice((part * samples.length) / PARTS, ((part + 1) * samples.length) / PARTS)),
  ).slice(LEFT_OUT)

/** `samples` are in bytes, at even times. */
export function growthIn(samples: number[]): number {
  const floors = floorsOf(samples)
  return samples.length < PARTS ? 0 : Math.max(0, (floors.at(-1) ?? 0) - (floors[0] ?? 0))
}

export function growsSteadily(samples: number[]): boolean {
  const [floors, growth] = [floorsOf(samples), growthIn(samples)]
  const steps = floors.slice(1).map((floor, index) => floor - (floors[index] ?? 0))
  const grows = steps.map((step) => step >= (EVEN * growth) / steps.length)
  return growth >= LEAST && grows.filter((one) => !one).length <= MOST_FLAT && grows.slice(-2).includes(true)
}

export const isFarBeyond = (growth: number, usual: number) => growth >= Math.max(TIMES_THE_USUAL * usual, usual + LEAST)
