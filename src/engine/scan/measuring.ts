// What a running service uses: its dependencies, and the machine. Each function begins a count, and gives what ends it.
import { total } from '../../judge/requests.js'
import type { Clock } from '../../runtime/clock.js'
import { connectionLimitOf, type Needs } from '../../scan/capacity.js'
import type { ServiceCopy, ServiceUnderScan } from './service.js'

// A connection of this age was not made for one request.
const LASTING = 1500

/** By dependency. `open` is its connections at the end, of which one may have lasted, and `writes` all since the start. The rest is in a second. */
export type Rates = Map<string, Record<'messages' | 'exchanges' | 'writes' | 'open', number> & { hasLasted: boolean }>

export async function activitiesOf(service: ServiceCopy) {
  const relayed = service.subjects.filter(({ obstacle }) => !obstacle)
  return new Map(await Promise.all(relayed.map(async ({ id }) => [id, await service.activityOf(id)] as const)))
}

export async function countTraffic(service: ServiceCopy, clock: Clock): Promise<() => Promise<Rates>> {
  const before = await activitiesOf(service)
  const began = clock.now()
  return async () => {
    const after = [...(await activitiesOf(service))]
    return new Map(
      after.map(([id, now]) => {
        const rate = (key: 'messages' | 'exchanges') =>
          (1000 * (now[key] - (before.get(id)?.[key] ?? 0))) / (clock.now() - began)
        const open = { open: now.open, hasLasted: now.openFor >= LASTING }
        return [id, { messages: rate('messages'), exchanges: rate('exchanges'), writes: now.writes, ...open }]
      }),
    )
  }
}

export function countIdleCores(service: ServiceCopy, clock: Clock): () => number {
  const before = service.machine().idle
  const began = clock.now()
  return () => {
    const { cores, idle } = service.machine()
    return Math.min(cores, (idle - before) / (clock.now() - began))
  }
}

/** For the baseline of a first start, which has just taken `start`. */
export function countNeeds(service: ServiceUnderScan, clock: Clock, start: Needs['start']): (traffic: Rates) => Needs {
  const before = service.usage()
  const idleCores = countIdleCores(service, clock)
  const began = clock.now()
  return (traffic) => {
    const { cpu, memory } = service.usage()
    return {
      start,
      cores: Math.max(0, cpu - before.cpu) / (clock.now() - began),
      memory,
      messages: total([...traffic.values()], ({ messages }) => messages),
      dependencies: service.subjects.map(({ id, name, kind = '' }) => ({
        name,
        open: traffic.get(id)?.open ?? 0,
        limit: connectionLimitOf(kind),
      })),
      machine: { ...service.machine(), idleCores: idleCores() },
    }
  }
}
