// Faults that are on together count as one, so that splitting a fault gets round no limit.
import { concurrent, type Experiment, type Window } from '../model/experiment.js'
import type { Demand } from '../model/fault.js'
import type { Footprint } from './facts.js'

type Placed = Footprint['demands'][number]
type Part = (demand: Demand) => number | undefined

/** A sum is greatest at the moment at which some fault begins, so only those moments are judged. */
const onAtStartOf = <T extends Window>(one: Window, all: T[]) =>
  all.filter((other) => concurrent(other, { ...one, duration: 1 }))

const total = (faults: { demand: Demand }[], part: Part) =>
  faults.reduce((sum, { demand }) => sum + (part(demand) ?? 0), 0)

/** Adds a part up over the faults that share a target with this one, and over those that share its machine. */
export function sumsAround(one: Placed, all: Placed[]) {
  const together = onAtStartOf(one, all)
  const groups = one.targets.map((target) => together.filter(({ targets }) => targets.includes(target)))
  const onMachine = together.filter(({ machine }) => machine === one.machine)
  return {
    onTarget: (part: Part) => Math.max(total([one], part), ...groups.map((group) => total(group, part))),
    onMachine: (part: Part) => total(onMachine, part),
  }
}

export type Sums = ReturnType<typeof sumsAround>

/**
 * The most that the faults can delay one request, and how many of them add up to it. Which dependencies, ports and
 * hosts a request passes is not known, so it may pass them all.
 */
export function longestDelay({ faults }: Experiment): { latency: number; count: number } {
  const delays = faults.filter(({ demand }) => demand.latency)
  return delays
    .map((one) => onAtStartOf(one, delays))
    .map((together) => ({ latency: total(together, (demand) => demand.latency), count: together.length }))
    .reduce((most, one) => (one.latency > most.latency ? one : most), { latency: 0, count: 0 })
}
