// Samples a service's memory under a long fault, and without one if it has grown.
import type { Period } from '../../model/history.js'
import { growsSteadily, growthIn } from '../../scan/memory.js'
import type { Reading } from '../../scan/reading.js'
import type { RunningCopy } from './attempt.js'

const INTERVAL = 500

/** Gives what ends the sampling, and gives the samples of that period. */
export function sampleMemory({ stage, service }: RunningCopy): (period?: Period) => number[] {
  const read = service.processes.meter(stage)
  const samples: { time: number; bytes: number }[] = []
  const stop = stage.clock.repeat(INTERVAL, () => samples.push({ time: stage.clock.now(), bytes: read() }))
  return ({ start, end } = { start: 0, end: 0 }) => {
    stop()
    return samples.flatMap(({ time, bytes }) => (time >= start && time < end ? bytes : []))
  }
}

/** A heap that has grown has room to spare, so only a new start shows how it grows by itself. */
export async function compareMemory(copy: RunningCopy, samples: number[]): Promise<Reading['memory']> {
  if (!growsSteadily(samples)) return undefined
  if (copy.service.canRestart) await copy.restart()
  const { stage } = copy
  const [start, samplesOf] = [stage.clock.now(), sampleMemory(copy)]
  await stage.clock.pause(samples.length * INTERVAL, stage.runtime.scope.signal)
  const usual = growthIn(samplesOf({ start, end: Infinity }))
  return stage.runtime.scope.signal.aborted ? undefined : { growth: growthIn(samples), usual }
}
