import { messageOf } from '../model/errors.js'
import type { GaugeHistory, GaugeSample } from '../model/history.js'
import type { GaugeReading, ReadGauge } from '../model/probe.js'
import { Clock } from '../runtime/clock.js'

const OVERDUE = 3000

function summarise(time: number, { values, stale, empty }: GaugeReading): GaugeSample {
  // An idle series is often NaN, as 0/0. The others still say something.
  const known = values.filter((value) => !Number.isNaN(value))
  if (known.length === 0) return { time, error: 'its value is not a number' }
  const fold = (step: (a: number, b: number) => number) => known.reduce((a, b) => step(a, b))
  const avg = known.reduce((sum, value) => sum + value / known.length, 0)
  return { time, min: fold(Math.min), max: fold(Math.max), avg, sum: fold((a, b) => a + b), stale, empty }
}

/**
 * Reads a gauge at its interval until the signal aborts. A sample bears the time at which it was asked for.
 * `lastChange` is when the faults last began or ended.
 */
export async function sample(
  { gauge, samples }: GaugeHistory,
  read: ReadGauge,
  clock: Clock,
  lastChange: () => number | undefined,
  signal: AbortSignal,
): Promise<void> {
  /** By place: the samples that stand as gaps until their doubt is lifted. */
  const doubted = new Map<number, GaugeSample>()

  function accept(place: number, time: number, reading: GaugeReading): GaugeSample {
    const taken = summarise(time, reading)
    if (reading.doubt !== undefined) {
      doubted.set(place, taken)
      return { time, error: reading.doubt }
    }
    for (const [earlier, held] of doubted) samples[earlier] = held
    doubted.clear()
    return taken
  }

  while (!signal.aborted) {
    const time = clock.now()
    const changedAt = lastChange()
    const place = samples.length
    // It stands as a gap until it is answered, so that a source that hangs to the end is not overlooked.
    const cancelGap = clock.after(OVERDUE, () => (samples[place] = { time, error: 'it does not answer' }))
    const taken = await read(changedAt === undefined ? undefined : time - changedAt, signal).then(
      (reading) => accept(place, time, reading),
      (error: unknown) => ({ time, error: messageOf(error) }),
    )
    cancelGap()
    if (!signal.aborted) samples[place] = taken
    await clock.pause(time + gauge.interval - clock.now(), signal)
  }
}

/**
 * Turns a running total into rates. None spans the edge of a phase or a fault, which would dilute a burst of retries
 * in a fault's first moments. `edges` gives the last edge's time, a signal that aborts at the next, and the warm-up's end.
 */
export async function sampleRate(
  { gauge, samples }: GaugeHistory,
  read: ReadGauge,
  clock: Clock,
  edges: () => { last: number; next: AbortSignal; warmAt: number },
  signal: AbortSignal,
): Promise<void> {
  const began = clock.now()
  // What was counted before the probes started is in no rate.
  const before = await read(undefined, signal).catch(() => undefined)
  let open = { time: began, total: before?.values[0] ?? 0 }
  /** Where the last sample began, unless an edge has come since. */
  let previous: typeof open | undefined
  let edge = edges().next
  while (!signal.aborted) {
    await clock.pause(open.time + gauge.interval - clock.now(), AbortSignal.any([edge, signal]))
    const atEdge = edge.aborted
    const time = atEdge ? edges().last : clock.now()
    edge = edges().next
    const reading = await read(undefined, signal).catch(messageOf)
    if (signal.aborted) return
    const total = typeof reading === 'string' ? open.total : (reading.values[0] ?? 0)
    // What is left before an edge is too short to stand alone. It joins the sample before it, or else the one after.
    if (atEdge && !previous && time - open.time < gauge.interval / 2) {
      // The connections of a start-up must not be handed on into the baseline.
      open = { time, total: open.time <= edges().warmAt ? total : open.total }
      continue
    }
    const from = (atEdge && previous) || open
    if (from === previous) samples.pop()
    const length = time - from.time
    const value = ((total - from.total) * 1000) / length
    const figures = { min: value, max: value, avg: value, sum: value, length }
    samples.push({ time: from.time, ...(typeof reading === 'string' ? { error: reading } : figures) })
    previous = atEdge ? undefined : from
    open = { time, total }
  }
}
