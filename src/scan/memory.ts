// Whether a service's memory grows without bound.
import { MB } from '../schema/units.js'

// The first part is left out, since a fault's first errors take memory once.
const PARTS = 5
const LEAST = 15 * MB
// Each part must have this share of an even growth.
const EVEN = 0.25
const TIMES_THE_USUAL = 2

/** The least of each part, since garbage comes and goes. */
const floorsOf = (samples: number[]) =>
  Array.from({ length: PARTS }, (_, part) =>
    Math.min(...samples.slice((part * samples.length) / PARTS, ((part + 1) * samples.length) / PARTS)),
  ).slice(1)

/** `samples` are in bytes, at even times. */
export function growthIn(samples: number[]): number {
  const floors = floorsOf(samples)
  return samples.length < PARTS ? 0 : Math.max(0, (floors.at(-1) ?? 0) - (floors[0] ?? 0))
}

export function growsSteadily(samples: number[]): boolean {
  const [floors, growth] = [floorsOf(samples), growthIn(samples)]
  const steps = floors.slice(1).map((floor, index) => floor - (floors[index] ?? 0))
  return growth >= LEAST && steps.every((step) => step >= (EVEN * growth) / steps.length)
}

export const isFarBeyond = (growth: number, usual: number) => growth >= TIMES_THE_USUAL * usual + LEAST
