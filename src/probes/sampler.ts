import { messageOf } from '../model/errors.js'
import type { ReadGauge, Reading } from '../model/probe.js'
import type { GaugeRecording, GaugeSample } from '../model/histogram.js'
import { pause } from '../model/wait.js'

const OVERDUE = 3000

function summarise(time: number, { values, stale }: Reading): GaugeSample {
  // An idle series is often NaN, as 0/0. The others still say something.
  const known = values.filter((value) => !Number.isNaN(value))
  if (known.length === 0) return { time, error: 'its value is not a number' }
  const fold = (step: (a: number, b: number) => number) => known.reduce((a, b) => step(a, b))
  const avg = known.reduce((sum, value) => sum + value / known.length, 0)
  return { time, min: fold(Math.min), max: fold(Math.max), avg, sum: fold((a, b) => a + b), stale }
}

/** Reads a gauge at its interval until the signal aborts. A sample bears the time at which it was asked for. */
export async function sample(
  { gauge, samples }: GaugeRecording,
  read: ReadGauge,
  clock: { now(): number; changedAt(): number | undefined },
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const [time, changedAt, place] = [clock.now(), clock.changedAt(), samples.length]
    // It stands as a gap until it is answered, so that a source that hangs to the end is not overlooked.
    const overdue = setTimeout(() => (samples[place] = { time, error: 'it does not answer' }), OVERDUE)
    const taken = await read(changedAt === undefined ? undefined : time - changedAt, signal).then(
      (reading) => summarise(time, reading),
      (error: unknown) => ({ time, error: messageOf(error) }),
    )
    clearTimeout(overdue)
    if (!signal.aborted) samples[place] = taken
    await pause(time + gauge.interval - clock.now(), signal)
  }
}
