// How fast a scan's probes send. Our own load must never be what the service is blamed for.
import { ChaosError } from '../../model/errors.js'
import type { Experiment } from '../../model/experiment.js'
import { isSettled, outcomesOf, slicesIn, type History, type Period } from '../../model/history.js'
import { total } from '../../judge/requests.js'
import { SEVERAL } from '../../scan/probe-reading.js'
import type { Stage } from '../run/stage.js'

// The probes take this share of what the service has been seen to carry, and less once it may have had a backlog.
const ROOM = 0.5
export const ROOM_AFTER_BACKLOG = 0.25
const LEAST_RATE = 0.2
// Twice as many requests at once must bring this much more throughput, or the service has no more workers.
const GAIN = 1.3
const MOST_AT_ONCE = 32
const BASELINE_SAMPLES = 8
// Most limits count by the minute.
const LIMIT_WINDOW = 75_000
const LIMIT_POLL = 2000
const TOO_MANY = /(^|: )429\b/

const sendersOf = ({ probes }: Experiment) => probes.filter((probe) => probe.kind === 'request')

/** With those probes slowed down by a factor, and a baseline that still gets enough requests. */
function slowed(experiment: Experiment, factor: number, names: string[]): Experiment {
  const probes = experiment.probes.map((probe) => {
    if (probe.kind !== 'request' || !names.includes(probe.name)) return probe
    return { ...probe, rate: Math.min(probe.rate, Math.max(LEAST_RATE, Number((factor * probe.rate).toPrecision(2)))) }
  })
  const slowest = Math.min(...sendersOf({ ...experiment, probes }).map(({ rate }) => rate))
  return {
    ...experiment,
    probes,
    baseline: Math.max(experiment.baseline, Math.ceil((1000 * BASELINE_SAMPLES) / slowest)),
  }
}

/** Does the work while the probes send nothing by themselves, and have no request in flight. */
async function whileHeld<T>({ observer, clock, runtime }: Stage, work: () => Promise<T>): Promise<T> {
  observer.hold(true)
  await clock.eventually(() => isSettled(observer, Infinity), {
    within: Infinity,
    every: 10,
    signal: runtime.scope.signal,
  })
  return work().finally(() => observer.hold(false))
}

/** The experiment at a rate that the service carries with room to spare. Only the `fitted` probes are changed. */
export async function fitRate(stage: Stage, fitted: string[], room = ROOM): Promise<Experiment> {
  const { experiment, observer, clock, runtime } = stage
  const senders = sendersOf(experiment).filter(({ name }) => fitted.includes(name))
  const wanted = Math.max(0, ...senders.map(({ rate }) => rate))
  /** How many requests of each probe the service answers in a second, when so many lanes send all of them in turn. */
  async function throughput(lanes: number): Promise<number> {
    const began = clock.now()
    const lane = async () => {
      for (const { name } of senders) if (!runtime.scope.signal.aborted) await observer.sendNow(name)
    }
    await Promise.all(Array.from({ length: lanes }, lane))
    return (1000 * lanes) / (clock.now() - began)
  }
  if (senders.length === 0) return experiment
  const carried = await whileHeld(stage, async () => {
    let best = 0
    // The first requests may meet cold caches.
    for (let round = 0; round < SEVERAL && room * best < wanted; round++) best = Math.max(best, await throughput(1))
    for (let lanes = 2; lanes <= MOST_AT_ONCE && room * best < wanted; lanes *= 2) {
      const before = best
      best = Math.max(best, await throughput(lanes))
      if (best < GAIN * before) break
    }
    return best
  })
  runtime.scope.signal.throwIfAborted()
  return room * carried < wanted ? slowed(experiment, (room * carried) / wanted, fitted) : experiment
}

/** Whether a request of that period was answered with 429. */
export const wasLimited = ({ requests }: History, period: Period) =>
  requests.some(({ slices }) => [...outcomesOf(slicesIn(slices, period)).keys()].some((name) => TOO_MANY.test(name)))

export const rateLimited = () =>
  new ChaosError(
    'The service answers 429, also when the probes slow down, so the scan cannot tell its rate limit from a fault.',
    'Raise or switch off the limit for the scan, or give a --rate that is within it.',
    { verdict: 'inconclusive' },
  )

/** Waits until the service takes requests again. Gives the experiment at well below the rate that it took since then. */
export async function waitOutLimit(stage: Stage, since: number): Promise<Experiment> {
  const { experiment, observer, clock, runtime } = stage
  const senders = sendersOf(experiment)
  const isTaken = async () => {
    for (const { name } of senders) if (TOO_MANY.test((await observer.sendNow(name))?.name ?? '')) return false
    return true
  }
  const polling = { within: LIMIT_WINDOW, every: LIMIT_POLL, signal: runtime.scope.signal }
  const isOver = await whileHeld(stage, () => clock.eventually(isTaken, polling))
  runtime.scope.signal.throwIfAborted()
  if (!isOver) throw rateLimited()
  const slices = observer.requests.flatMap((request) => slicesIn(request.slices, { start: since, end: Infinity }))
  const taken = (1000 * total(slices, ({ count, errors }) => count - errors)) / (clock.now() - since)
  const factor = ROOM * Math.min(1, taken / total(senders, ({ rate }) => rate))
  return slowed(
    experiment,
    factor,
    senders.map(({ name }) => name),
  )
}
