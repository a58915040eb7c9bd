// Adds up the demands of concurrent faults, so that splitting a fault into several cannot get round a limit.
import { concurrent, type Experiment, type Window } from '../model/experiment.js'
import type { Demand } from '../model/fault.js'
import type { Footprint } from './facts.js'

type Placed = Footprint['demands'][number]
type Part = (demand: Demand) => number | undefined

/** The faults that are on when `one` starts. A sum peaks when some fault starts, so only those moments are judged. */
const onAtStartOf = <T extends Window>(one: Window, all: T[]) =>
  all.filter((other) => concurrent(other, { ...one, duration: 1 }))

const total = (faults: { demand: Demand }[], part: Part) =>
  faults.reduce((sum, { demand }) => sum + (part(demand) ?? 0), 0)

/** Sums one quantity, such as memory, over the concurrent faults that share a target, or a machine, with `one`. */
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
 * The most that concurrent faults can delay one request, and how many faults add up to that. We do not know which
 * dependencies, ports and hosts a request passes, so we assume that it passes all of them.
 */
export function longestDelay({ faults }: Experiment): { latency: number; count: number } {
  const delays = faults.filter(({ demand }) => demand.latency)
  return delays
    .map((one) => onAtStartOf(one, delays))
    .map((together) => ({ latency: total(together, (demand) => demand.latency), count: together.length }))
    .reduce((most, one) => (one.latency > most.latency ? one : most), { latency: 0, count: 0 })
}
