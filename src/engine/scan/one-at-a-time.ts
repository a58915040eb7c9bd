// Sends one request at a time under a fault. None then waits in a queue, and each call at the relay is that request's.
import { SEVERAL } from '../../scan/probe-reading.js'
import type { Activity, Calls } from '../../scan/reading.js'
import type { Timing } from '../../scan/schedule.js'
import type { Stage } from '../run/stage.js'

// A probe whose requests have taken this long in all needs only two of them.
const LONG = 3000
// A service may go on with a request that was given up. It has finished when the relay has been idle for this long.
const FINISHED = 500

/** Fills `calls` in, by probe, with the fewest that any of its requests made: other work of the service only adds to them. */
export async function sendOneAtATime(
  { experiment, observer, clock }: Stage,
  { least, forTraffic }: Timing,
  count: () => Promise<Activity>,
  calls: Record<string, Calls>,
  over: AbortSignal,
): Promise<void> {
  const began = clock.now()
  const senders = experiment.probes
    .filter((probe) => probe.kind === 'request')
    .map(({ name, rate, timeout }) => ({ name, rate, timeout, sent: 0, took: 0, errors: 0 }))
  const gap = 1000 / Math.min(...senders.map(({ rate }) => rate))
  const hasEnough = ({ sent, took, errors }: (typeof senders)[number]) =>
    sent >= SEVERAL || (sent >= 2 && took >= LONG && errors === 0)
  const isFinished = async () => (await count()).idleFor >= FINISHED

  let hasMetTraffic = false
  while (!over.aborted) {
    const roundBegan = clock.now()
    const isEarly = roundBegan - began < (hasMetTraffic ? least : Math.max(least, forTraffic))
    const due = senders.filter((sender) => isEarly || !hasEnough(sender))
    if (due.length === 0) return
    for (const sender of due) {
      const [before, start] = [await count(), clock.now()]
      const outcome = await observer.sendNow(sender.name, over)
      if (outcome?.timedOut) await clock.eventually(isFinished, { within: sender.timeout, signal: over })
      if (over.aborted) return
      const last = await count()
      hasMetTraffic ||= last.idleFor < clock.now() - began
      sender.sent++
      sender.took += clock.now() - start
      if (outcome?.failed && !outcome.timedOut) sender.errors++
      const fewest = (key: keyof Calls) => Math.min(calls[sender.name]?.[key] ?? Infinity, last[key] - before[key])
      calls[sender.name] = {
        requests: fewest('requests'),
        exchanges: fewest('exchanges'),
        roundTrips: fewest('roundTrips'),
      }
    }
    await clock.pause(roundBegan + gap - clock.now(), over)
  }
}
