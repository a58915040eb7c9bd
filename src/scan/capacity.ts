// How many copies of a service make its trials soonest, and how many the machine and the dependencies carry.
import { formatBytes, formatRoughly } from '../schema/units.js'
import { timeFor } from './schedule.js'

/** What the first start has needed, and what there is. Work is in cores, and memory in bytes. */
export interface Needs {
  start: { time: number; cpu: number }
  /** Under the probes' load. */
  cores: number
  memory: number
  /** Through all its relays, in a second. */
  messages: number
  dependencies: { name: string; open: number; limit: number }[]
  machine: { cores: number; idleCores: number; freeMemory: number }
}

/** `why` ends a sentence such as "The trials were made alone, since". */
export interface Capacity {
  count: number
  why?: string
}

const MOST_COPIES = 32
// What a copy's sandbox, probes and relays add to the service's own needs. A message costs its dependency something too.
const OURS = { startCpu: 350, cores: 0.02, coresPerMessage: 0.0001, memory: 60 * 2 ** 20 }
// The copies together take at most these shares.
const SHARE = { cores: 0.8, memory: 0.5, connections: 0.6 }
// Other work may be over soon, and leaves us a share meanwhile. The first start shows if that is too little.
const LEAST_IDLE = 0.25
// A pool grows under a fault.
const SPARE_CONNECTIONS = 2
// Between the copies' start and their first trial.
const COMPARING = 4500
// One more copy must save this share of the time.
const GAIN = 0.03

/** What the servers allow by default. A relay cannot ask them, since it has no login. */
const CONNECTION_LIMITS: Record<string, number | undefined> = { postgres: 100, mysql: 151, redis: 10_000 }
export const connectionLimitOf = (kind: string) => CONNECTION_LIMITS[kind] ?? 1024

/** So many starts at a time keep the cores busy, and each nearly as quick as it is alone. */
export const startsAtOnce = ({ start, machine }: Needs) =>
  Math.max(1, Math.round((machine.cores * (start.time + OURS.startCpu)) / (start.cpu + OURS.startCpu)))

function quickest({ start, machine }: Needs, lengths: number[]): Capacity {
  const timeWith = (count: number, cpu: number) =>
    timeFor(lengths, count) +
    (count > 1 ? COMPARING + Math.max(start.time, (count * (cpu + OURS.startCpu)) / machine.cores) : 0)
  const bestFor = (cpu: number) => {
    let best = 1
    for (let count = 2; count <= Math.min(MOST_COPIES, lengths.length); count++)
      if (timeWith(count, cpu) < (1 - GAIN) * timeWith(best, cpu)) best = count
    return best
  }
  const count = bestFor(start.cpu)
  const cost = start.cpu > start.time / 2 ? `${formatRoughly(start.cpu)} of CPU` : formatRoughly(start.time)
  const isCostly = count < bestFor(0) / 2 || (count === 1 && lengths.length > 2)
  return { count, why: isCostly ? `each start takes ${cost}` : undefined }
}

/** `lengths` are those of the trials. `asked` takes the place of what the cores allow, but of no other limit. */
export function capacityFor(needs: Needs, lengths: number[], asked?: number): Capacity {
  const { machine, memory, dependencies } = needs
  const cores = needs.cores + OURS.cores + needs.messages * OURS.coresPerMessage
  const isBusy = machine.idleCores < LEAST_IDLE * machine.cores
  const room = isBusy ? 'the machine is busy' : `${machine.idleCores.toFixed(1)} are idle`
  const byCores = {
    count: (SHARE.cores * Math.max(machine.idleCores, LEAST_IDLE * machine.cores)) / cores,
    why: `each takes ${cores.toFixed(2)} of a core, and ${room}`,
  }
  const limits: Capacity[] = [
    ...(asked === undefined ? [quickest(needs, lengths), byCores] : [{ count: Math.min(asked, lengths.length) }]),
    {
      count: (SHARE.memory * machine.freeMemory) / (memory + OURS.memory),
      why: `each needs ${formatBytes(memory)} of memory, and ${formatBytes(machine.freeMemory)} are free`,
    },
    ...dependencies.map(({ name, open, limit }) => ({
      // The first start has its connections too.
      count: (SHARE.connections * limit) / (open + SPARE_CONNECTIONS) - 1,
      why: `each holds ${open} connections to ${name}, which may allow only ${limit}`,
    })),
  ]
  return limits
    .map(({ count, why }) => ({ count: Math.max(1, Math.floor(count)), why }))
    .reduce((least, one) => (one.count < least.count ? one : least))
}
